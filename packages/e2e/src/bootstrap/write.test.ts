import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test, vi } from "vitest";
import { save } from "../credentials/accounts.ts";
import { bootstrap, saveConsents, serve } from "./run.ts";

const OTHER = { command: "other", env: { KEY: "a secret" } };
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const write = (rig, client, ...flags) =>
  bootstrap(rig, ["--client", client, "--write", "--no-browser", "--wait", "1", ...flags]).exited;

async function connected() {
  const rig = await testRig();
  saveConsents(rig);
  return rig;
}

test("one command sets up a second client, with --confirm and a files folder and no consent", async () => {
  const rig = await connected();
  const file = save(rig, ".claude.json", { theme: "dark", mcpServers: { other: OTHER } });
  const rules = save(rig, ".claude/settings.json", { permissions: { allow: ["Bash(ls)"] } });
  const before = readFileSync(file, "utf8");
  const folder = join(rig.home, "my outbox");
  const name = "Lindqvist, M.";
  const flags = ["--confirm", "--files-dir", folder, "--time-zone", "Asia/Tokyo", "--name", name];
  const { code, stdout } = await write(rig, "claude-code", ...flags);
  expect(code).toBe(0);
  expect(stdout).not.toContain("accounts.google.com");
  expect(readFileSync(/\.claude\.json, and kept the old one as (.*)/.exec(stdout)[1], "utf8")).toBe(
    before,
  );
  const { theme, mcpServers } = readJson(file);
  expect([theme, mcpServers.other]).toEqual(["dark", OTHER]);
  expect(readJson(rules).permissions).toEqual({
    allow: ["Bash(ls)", "mcp__gmail-read"],
    ask: ["mcp__gmail-write", "mcp__gmail-send"],
  });
  const zoned = SERVER_NAMES.filter((each) => mcpServers[each].args.includes("Asia/Tokyo"));
  expect(zoned).toEqual(expect.arrayContaining(["gmail-read", "gmail-write"]));

  writeFileSync(join(folder, "offer.txt"), "An offer");
  const person = vi.fn(() => ({ action: "accept", content: { confirm: true } }));
  const [read, send] = await Promise.all(
    ["gmail-read", "gmail-send"].map((each) => serve(rig, mcpServers[each], person)),
  );
  const prepared = await read.call("prepare_send", {
    to: email().to,
    subject: "Offer",
    body: "Here.",
    attachFiles: ["offer.txt"],
  });
  await send.call("send_email", prepared.arguments);
  expect(person).toHaveBeenCalledOnce();
  const { mailbox } = rig.sandbox;
  expect(mailbox.sent()[0].parsed).toMatchObject({
    from: { value: [{ name, address: mailbox.address }] },
    attachments: [{ filename: "offer.txt" }],
  });
  expect(mcpServers["gmail-send"].args).toContain(`${mailbox.name} <${mailbox.aliases[0]}>`);

  const state = () => [file, rules].map((path) => [readdirSync(dirname(path)), readJson(path)]);
  const once = state();
  expect((await write(rig, "claude-code", ...flags)).stdout).toContain("has these entries already");
  expect(state()).toEqual(once);
});

describe("nothing is written", () => {
  test("and no consent asked, for a file that cannot be parsed", async () => {
    const [text, fault] = ['{ "mcpServers": {\n"a secret" }', "is not valid JSON at line 2"];
    const rig = await testRig();
    const file = save(rig, ".claude.json", {}, () => text);
    const { code, stdout, stderr } = await write(
      rig,
      "claude-code",
      "--client-file",
      "client.json",
    );
    expect([code, stdout, stderr]).toEqual([1, "", expect.stringContaining(fault)]);
    expect(stderr).not.toContain("a secret");
    expect(readFileSync(file, "utf8")).toBe(text);
    expect(existsSync(join(rig.home, ".claude"))).toBe(false);
  });

  test("when doctor fails, and an outage asks for no consent", async () => {
    const rig = await connected();
    rig.sandbox.faults.inject({ on: "token", reply: { status: 503 }, times: Infinity });
    const { code, stdout, stderr } = await write(rig, "cursor");
    expect([code, stderr]).toEqual([1, expect.stringContaining("nothing was written")]);
    expect(stdout.match(/doctor: \S+ FAILED\n {2}refresh: /g)).toHaveLength(3);
    expect(existsSync(join(rig.home, ".cursor"))).toBe(false);
  });
});
