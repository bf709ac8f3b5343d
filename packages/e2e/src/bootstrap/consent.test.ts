import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { standIn } from "@triptych-mcp/harness/stand-ins";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";
import { accountFile, login, saveReleasedAccount } from "../credentials/accounts.ts";
import {
  bootstrap,
  hintsOf,
  LOOPBACK,
  PASTE,
  printedServers,
  saveConsents,
  scopesOf,
  serve,
} from "./run.ts";

const ONLY_READER = ["--skip", "write", "--skip", "send"];

test("three consents end in three entries that forward a file from an alias, under the name in sent mail", async () => {
  const rig = await testRig();
  const { mailbox, oauth } = rig.sandbox;
  const { account } = oauth;
  const [alias] = mailbox.aliases;
  const name = "Maya From Sent";
  await mailbox.deliver({ from: `${name} <${mailbox.address}>`, text: "Hi" }, { labels: ["SENT"] });
  const attachments = [{ filename: "a.txt", content: Buffer.from("A") }];
  const { id } = await mailbox.deliver({ to: [alias], text: "Hi", attachments });
  const run = bootstrap(rig, LOOPBACK, {}, { fromSource: true });
  for (const _ of SERVER_NAMES) await run.visit();
  const { code, stdout, stderr } = await run.exited;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(scopesOf(run)).toEqual(["gmail.readonly", "gmail.modify", "gmail.send"]);
  expect(hintsOf(run)).toEqual([undefined, account, account]);
  expect(stdout.match(/doctor: \S+ passed/g)).toHaveLength(3);
  expect(stdout).toContain(`both reach ${account}`);
  expect(stdout).toContain("gmail-send.js doctor --account default");
  expect(stdout).not.toMatch(/sandbox-secret|1\/\/sandbox|ya29/);

  oauth.expireAccessTokens();
  const entries = printedServers(stdout);
  const [read, write, send] = await Promise.all(
    SERVER_NAMES.map((each) => serve(rig, entries[each])),
  );
  const prepared = await read.call("prepare_send", {
    forwardMessageId: id,
    to: ["bo@example.com"],
  });
  await write.call("save_attachments", prepared.save);
  await send.call("send_email", prepared.arguments);
  expect(await send.call("send_email", email())).toEqual({ status: "sent" });
  expect(mailbox.sent().map(({ parsed }) => parsed)).toMatchObject([
    { from: { value: [{ name: mailbox.name, address: alias }] }, attachments },
    { from: { value: [{ name, address: mailbox.address }] } },
  ]);
});

test("--email, --upstream and untidy pasted lines reach each login", async () => {
  const flags = [...PASTE, "--email", "ana@example.com", "--upstream", "hosted"];
  const run = bootstrap(await testRig(), flags);
  await run.paste((url) => `\r\n  ${url} \r\n\r\n`);
  await run.paste((url) => `\n${url}\n \n`);
  await run.paste((url) => url);
  run.child.stdin.end();
  const { code, stdout } = await run.exited;
  expect([code, hintsOf(run)]).toEqual([0, Array(3).fill("ana@example.com")]);
  expect(stdout).toMatch(/Warning: gmail-read reads .*, not ana@example.com/);
  expect(stdout.match(/created as an AI agent/g)).toHaveLength(3);
  const endings = Object.values(printedServers(stdout)).map(({ args }) => args.slice(-2));
  expect(endings).toEqual(Array(3).fill(["--upstream", "hosted"]));
});

test("a line that comes early is kept for the next login, and the end of input ends it", async () => {
  const early = bootstrap(await testRig(), [...PASTE, "--skip", "send"]);
  await early.paste((url) => `${url}\n${url}\n`);
  expect((await early.exited).stderr).toMatch(/^gmail-write: .*state does not match/);

  const ended = bootstrap(await testRig(), [...PASTE, ...ONLY_READER]);
  ended.child.stdin.end();
  const { stderr } = await ended.exited;
  expect(stderr).toMatch(/not the redirected URL[^$]*--resume read\n$/);
  expect(stderr).not.toContain("Earlier consents");
});

test("a denied consent says how to resume, and resuming asks only for the rest", async () => {
  const rig = await testRig();
  const first = bootstrap(rig, [...LOOPBACK, "--account", "work"]);
  await first.visit();
  await first.visit({ deny: true });
  const { code, stderr } = await first.exited;
  expect(code).toBe(1);
  expect(stderr).toMatch(/Consent was denied.*\n.*Earlier consents are kept/);
  const readersFile = join(rig.home, ".config/triptych/work/gmail-read.json");
  const before = readFileSync(readersFile, "utf8");

  const words = /npm --prefix .* run bootstrap -- (.*)/.exec(stderr)[1].match(/'[^']*'|\S+/g);
  const second = bootstrap(
    rig,
    words.map((word) => word.replaceAll("'", "")),
  );
  await second.visit();
  await second.visit();
  const entries = printedServers((await second.exited).stdout);
  expect(Object.keys(entries)).toEqual(SERVER_NAMES.map((name) => `${name}-work`));
  expect(scopesOf(second)).toEqual(["gmail.modify", "gmail.send"]);
  expect(hintsOf(second)).toEqual(Array(2).fill(rig.sandbox.oauth.account));
  expect(readFileSync(readersFile, "utf8")).toBe(before);
});

test("an interruption says how to resume too", async () => {
  const run = bootstrap(await testRig(), [...LOOPBACK, "--skip", "send"]);
  await run.visit();
  await run.nextPage();
  run.child.kill("SIGINT");
  expect((await run.exited).stderr).toMatch(/--resume write\n$/);
});

test("with the reader left out, it uses the chosen profiles and says to pick one account", async () => {
  const rig = await testRig();
  const choices = "--skip read --write-profile labels --send-profile plain --client codex";
  const run = bootstrap(rig, [...LOOPBACK, ...choices.split(" ")]);
  await run.visit();
  await run.visit();
  const { stdout } = await run.exited;
  expect(scopesOf(run)).toEqual(["gmail.labels", "gmail.send"]);
  expect(hintsOf(run)).toEqual([undefined, undefined]);
  expect(stdout).toContain("Pick the same Google account");
  expect(stdout).toMatch(/\[mcp_servers.gmail-write][^$]*"labels"[^$]*gmail-send][^$]*"plain"/);
  const saved = readdirSync(join(rig.home, ".config/triptych/default"));
  expect(saved.sort()).toEqual(["gmail-send.json", "gmail-write.json"]);

  // Asking again needs no client file.
  const only = "--no-browser --skip read --skip write --send-profile plain --resume send";
  const again = bootstrap(rig, only.split(" "));
  await again.visit();
  expect((await again.exited).code).toBe(0);
});

test.each([
  ["--send-profile labels", "gmail-send: --profile must be one of: full, plain"],
  ["--send-profile plain --name Maya", "--name needs"],
  ["--client emacs", "--client must be one of"],
  ["--skip all", "--skip takes read, write or send"],
  ["--skip read --skip write --skip gmail-send", "leaves no server"],
  ["--skip send --confirm", "--confirm is for a server that --skip leaves out"],
  ["--write", "--write needs --client"],
  ["other-client.json", "if a * matched several files"],
])("%s is refused before any consent", async (flags, message) => {
  const rig = await testRig();
  expect(await bootstrap(rig, [...LOOPBACK, ...flags.split(" ")]).exited).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(rig.home, ".config"))).toBe(false);
});

test.each([
  ["--no-browser", "No OAuth client"],
  ["--no-browser --client-file missing.json", "There is no file"],
  ["client.json", "npm needs a -- before them"],
])("%s ends in one line, with no command that repeats the mistake", async (flags, message) => {
  const { code, stdout, stderr } = await bootstrap(await testRig(), flags.split(" ")).exited;
  expect([code, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^bootstrap: .*\n$/);
  expect(stderr).toContain(message);
});

// Elsewhere the system's command has a fixed path, so this would reach the real keychain.
test.runIf(process.platform === "linux")(
  "a server that is added later takes the OAuth client and the keychain of the others",
  async () => {
    const rig = await testRig();
    const keeps = `for item; do :; done; case $1 in store) cat >"$HOME/$item" ;; lookup) cat "$HOME/$item" ;; esac`;
    const bus = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(rig.home, "bus")}` };
    const env = { ...standIn(rig, "secret-tool", keeps).env, ...bus };
    await login(rig, { env, server: "gmail-write", flags: ["--store", "keychain"] });
    const run = bootstrap(rig, "--account work --skip read --no-browser".split(" "), env);
    await run.visit();
    expect([(await run.exited).code, scopesOf(run)]).toEqual([0, ["gmail.send"]]);
    expect(JSON.parse(readFileSync(accountFile(rig, "gmail-send"), "utf8")).store).toBe("keychain");
  },
);

test("only a grant that is dead or of another profile is asked for again", async () => {
  const rig = await testRig();
  saveConsents(rig, { "gmail-write": { scopes: ["gmail.labels"] } });
  const sendersFile = join(rig.home, ".config/triptych/default/gmail-send.json");
  writeFileSync(sendersFile, readFileSync(sendersFile, "utf8").replace("1//", "1//ended"));
  const run = bootstrap(rig, ["--no-browser"]);
  await run.visit();
  await run.visit();
  const { code, stdout } = await run.exited;
  expect([code, scopesOf(run)]).toEqual([0, ["gmail.modify", "gmail.send"]]);
  expect(stdout).toMatch(/connected already[^$]*another profile[^$]*no longer accepts/);
});

test("a writer's consent for another mailbox is refused, and it alone is not kept", async () => {
  const rig = await testRig();
  saveConsents(rig);
  const run = bootstrap(rig, ["--no-browser", "--resume", "write"]);
  await run.visit({ as: "other@example.com" });
  const { code, stdout, stderr } = await run.exited;
  expect(code).toBe(1);
  expect(stderr).toMatch(/consent is for other@example\.com[^$]*--resume write\n$/);
  expect(stdout).not.toMatch(/mcpServers|gmail-send/);
  const saved = readdirSync(join(rig.home, ".config/triptych/default"));
  expect(saved.sort()).toEqual(["gmail-read.json", "gmail-send.json"]);
});

test("so is one that was saved earlier, which is left in place", async () => {
  const rig = await testRig();
  saveConsents(rig, { "gmail-write": { address: "other@example.com" } });
  const { code, stderr } = await bootstrap(rig, ["--client", "cursor", "--write"]).exited;
  expect([code, stderr]).toEqual([1, expect.stringContaining("consent is for other@example.com")]);
  expect(readdirSync(join(rig.home, ".config/triptych/default"))).toHaveLength(3);
  expect(existsSync(join(rig.home, ".cursor"))).toBe(false);
});

test("when --email names another mailbox the sender follows there, even after a break", async () => {
  const rig = await testRig();
  saveConsents(rig);
  const as = "other@example.com";
  const flags = ["--no-browser", "--email", as];
  const first = bootstrap(rig, flags);
  for (const choice of [{ as }, { as }, { deny: true }]) await first.visit(choice);
  expect((await first.exited).stdout).toContain("gmail-send\nThe mailbox has changed.");

  const second = bootstrap(rig, flags);
  await second.visit({ as });
  expect([(await second.exited).code, scopesOf(second)]).toEqual([0, ["gmail.send"]]);
});

test("a kept grant says when it will lapse, and an ended one is renewed for its own mailbox", async () => {
  const rig = await testRig();
  const { oauth } = rig.sandbox;
  oauth.settings.refreshTokenSeconds = 604_799;
  saveReleasedAccount(rig);
  const flags = ["--account", "work", "--no-browser", ...ONLY_READER];
  expect((await bootstrap(rig, flags).exited).stdout).toMatch(/lapses on .*add --resume read/);
  oauth.revokeAll();
  const run = bootstrap(rig, flags);
  await run.visit();
  expect([(await run.exited).code, hintsOf(run)]).toEqual([0, [oauth.account]]);
});
