import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { standIn } from "@triptych-mcp/harness/stand-ins";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { accountFile, login, save, saveReleasedAccount } from "./accounts.ts";

const SECRETS = /1\/\/sandbox|sandbox-secret|ya29/;
const WORK = ["--account", "work"];
const INTO_KEYCHAIN = ["--store", "keychain"];
const KEEPS_ITEMS = `for item; do :; done; file="$HOME/items/$item"
case $1 in store) cat >"$file" ;; lookup) cat "$file" ;; clear) rm "$file" ;; esac`;

async function withStandIn() {
  const rig = await testRig();
  const folder = join(rig.home, "items");
  mkdirSync(folder);
  const tool = standIn(rig, "secret-tool", KEEPS_ITEMS);
  const env = { ...tool.env, DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(rig.home, "bus")}` };
  const serve = (server = "gmail-read", flags = []) =>
    rig.connect(server, { credential: "none", env, flags: [...WORK, ...flags] });
  return { rig, tool, env, serve, items: () => readdirSync(folder) };
}

function filesWithSecrets(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => {
    const path = join(folder, name);
    return statSync(path).isFile() && SECRETS.test(readFileSync(path, "latin1"));
  });
}

// Elsewhere the system's command has a fixed path, so these would reach the real keychain.
describe.runIf(process.platform === "linux")("with a stand-in for secret-tool", () => {
  test("an account serves, is read at first use, and keeps a rotated token", async () => {
    const { rig, tool, env, serve, items } = await withStandIn();
    expect((await login(rig, { env, flags: INTO_KEYCHAIN })).stdout).toContain("in the keychain");
    expect(filesWithSecrets(join(rig.home, ".config"))).toEqual([]);
    rig.sandbox.oauth.settings.rotateRefreshTokens = true;
    const runs = tool.runs().length;
    const reader = await serve();
    expect(tool.runs()).toHaveLength(runs);
    await reader.call("list_labels");
    await (await serve()).call("list_labels");
    expect(items()).toHaveLength(1);
    expect(tool.runs().join()).not.toMatch(SECRETS);
  });

  test("doctor, config and logout follow the pointer", async () => {
    const { rig, env, serve, items } = await withStandIn();
    await login(rig, { env, flags: INTO_KEYCHAIN });
    const run = (command) => rig.run("gmail-read", [command, ...WORK], { env });
    const [doctor, config, reader] = await Promise.all([run("doctor"), run("config"), serve()]);
    expect(doctor).toMatchObject({ code: 0, stdout: expect.stringContaining("From the keychain") });
    expect(JSON.parse(config.stdout).mcpServers["gmail-read-work"].env).toMatchObject({
      DBUS_SESSION_BUS_ADDRESS: env.DBUS_SESSION_BUS_ADDRESS,
    });
    await reader.call("list_labels");
    expect((await run("logout")).code).toBe(0);
    expect([items(), existsSync(accountFile(rig))]).toEqual([[], false]);
    expect(await reader.fail("list_labels")).toMatchObject({ category: "unauthorized" });
  });

  test("a new login stays in the keychain until --store file moves it out", async () => {
    const { rig, env, items } = await withStandIn();
    await login(rig, { env, flags: INTO_KEYCHAIN });
    const first = items();
    await login(rig, { env, again: true });
    expect(items()).toEqual([expect.not.stringContaining(first[0])]);
    await login(rig, { env, again: true, flags: ["--store", "file"] });
    expect(items()).toEqual([]);
    expect(readFileSync(accountFile(rig), "utf8")).toContain("refresh_token");
  });

  test("one that is locked, hangs or floods stops a send, and is asked again", async () => {
    const { rig, tool, env, serve } = await withStandIn();
    await login(rig, { env, server: "gmail-send", flags: INTO_KEYCHAIN });
    const [sender, hasty] = await Promise.all([
      serve("gmail-send"),
      serve("gmail-send", ["--timeout", "4"]),
    ]);
    for (const [server, script, cause] of [
      [sender, "echo leaked; echo leaked >&2; exit 1", "Unlock it"],
      [sender, "yes leaked", "more than 64 KB"],
      [sender, "echo leaked", "is not a JSON object"],
      [hasty, "sleep 600", "did not finish within 2 seconds"],
    ]) {
      tool.does(script);
      const failure = await server.fail("send_email", email());
      expect(failure).toMatchObject({
        outcome: "not_applied",
        message: expect.stringContaining(cause),
      });
      expect(JSON.stringify(failure) + server.stderr()).not.toContain("leaked");
    }
    tool.does(KEEPS_ITEMS);
    await sender.call("send_email", email());
    expect(rig.sandbox.mailbox.sent()).toHaveLength(1);
  });

  test("one that is locked or absent is found before any consent page", async () => {
    const { rig, tool, env } = await withStandIn();
    const released = saveReleasedAccount(rig);
    tool.does("exit 1");
    for (const [PATH, cause] of [
      [env.PATH, "would not store a secret"],
      [rig.home, "Install secret-tool"],
    ]) {
      const flags = ["login", "--no-browser", ...WORK, ...INTO_KEYCHAIN];
      expect(await rig.run("gmail-read", flags, { env: { PATH } })).toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringContaining(cause),
      });
    }
    expect(JSON.parse(readFileSync(accountFile(rig), "utf8"))).toEqual(released);
  });

  test("a pointer cannot put an option among the command's arguments", async () => {
    const { rig, env } = await withStandIn();
    const path = save(rig, "c.json", { version: 2, store: "keychain", item: "--unlock" });
    expect((await rig.run("gmail-read", ["--credential-file", path], { env })).code).toBe(1);
  });
});

const hasKeyring =
  process.platform === "linux" &&
  ["secret-tool", "gnome-keyring-daemon", "dbus-daemon"].every(
    (program) => !spawnSync(program, ["--version"]).error,
  );

/** A bus and an unlocked keyring that live in the rig's home, apart from any of the developer's. */
async function privateKeyring({ home }) {
  const address = `unix:path=${join(home, "bus")}`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: address,
  };
  function start(program, args) {
    const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "ignore"] });
    onTestFinished(async () => void (child.kill() && (await once(child, "exit"))));
    return child;
  }
  const bus = ["--session", "--nofork", "--print-address", `--address=${address}`];
  await once(start("dbus-daemon", bus).stdout, "data");
  const keyring = ["--foreground", "--unlock", "--components=secrets"];
  start("gnome-keyring-daemon", keyring).stdin.end("password");
  // Asking for a secret any sooner would make the bus start a second keyring, a locked one.
  const list = ["--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.ListNames"];
  const names = () => String(spawnSync("dbus-send", ["--print-reply", ...list], { env }).stdout);
  await vi.waitFor(() => expect(names()).toContain("org.freedesktop.secrets"), 30_000);
  const search = ["search", "--all", "service", "triptych"];
  return { env, listing: () => String(spawnSync("secret-tool", search, { env }).stdout) };
}

test.runIf(hasKeyring)("an account of version 0.1.0 moves into a real keyring", async () => {
  const rig = await testRig();
  const { env, listing } = await privateKeyring(rig);
  saveReleasedAccount(rig);
  expect(filesWithSecrets(rig.home)).toHaveLength(1);
  expect((await login(rig, { env, again: true, flags: INTO_KEYCHAIN })).code).toBe(0);
  expect(listing().match(/refresh_token/g)).toHaveLength(1);

  rig.sandbox.oauth.settings.rotateRefreshTokens = true;
  const config = await rig.run("gmail-read", ["config", ...WORK], { env });
  const entry = JSON.parse(config.stdout).mcpServers["gmail-read-work"];
  for (const _ of ["before a rotation", "after it"]) {
    const reader = await rig.connect("gmail-read", {
      credential: "none",
      flags: entry.args.slice(1),
      env: entry.env,
    });
    await reader.call("list_labels");
  }
  expect(filesWithSecrets(rig.home)).toEqual([]);

  await rig.run("gmail-read", ["logout", ...WORK], { env });
  expect(listing()).toBe("");
});
