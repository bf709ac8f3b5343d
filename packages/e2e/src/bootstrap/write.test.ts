import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { email, testRig } from "@triptych-mcp/harness/testing";
import { parse as parseToml } from "smol-toml";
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
  const flags = ["--confirm", "--files-dir", folder, "--time-zone", "Asia/Tokyo"];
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
  const zoned = SERVER_NAMES.filter((name) => mcpServers[name].args.includes("Asia/Tokyo"));
  expect(zoned).toEqual(expect.arrayContaining(["gmail-read", "gmail-write"]));

  writeFileSync(join(folder, "offer.txt"), "An offer");
  const person = vi.fn(() => ({ action: "accept", content: { confirm: true } }));
  const [read, , send] = await Promise.all(
    SERVER_NAMES.map((name) => serve(rig, mcpServers[name], person)),
  );
  const prepared = await read.call("prepare_send", {
    to: email().to,
    subject: "Offer",
    body: "Here.",
    attachFiles: ["offer.txt"],
  });
  await send.call("send_email", prepared.arguments);
  expect(person).toHaveBeenCalledOnce();
  expect(rig.sandbox.mailbox.sent()[0].parsed.attachments).toMatchObject([
    { filename: "offer.txt" },
  ]);

  const state = () => [file, rules].map((path) => [readdirSync(dirname(path)), readJson(path)]);
  const once = state();
  expect((await write(rig, "claude-code", ...flags)).stdout).toContain("has these entries already");
  expect(state()).toEqual(once);
});

test("Codex's entries are replaced with a word on what they lose, and only the reader is allowed", async () => {
  const rig = await connected();
  const file = save(rig, ".codex/config.toml", {}, () =>
    [
      "# Mine",
      "[mcp_servers.gmail-send]",
      'command = "gmail-send"',
      'args = ["--log"]',
      "startup_timeout_sec = 30",
      'env = { GMAIL_OAUTH_BEARER = "a secret", TZ = "UTC" }',
    ].join("\n"),
  );
  const { stdout } = await write(rig, "codex");
  expect(stdout).toContain("gmail-send no longer has --log, GMAIL_OAUTH_BEARER.");
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(/^# Mine\n/);
  expect(text + stdout).not.toContain("a secret");
  expect(parseToml(text).mcp_servers).toMatchObject({
    "gmail-read": { default_tools_approval_mode: "approve" },
    "gmail-write": { default_tools_approval_mode: "prompt" },
    "gmail-send": {
      default_tools_approval_mode: "prompt",
      startup_timeout_sec: 30,
      env: { TZ: "UTC" },
    },
  });
  expect((await write(rig, "codex")).stdout).toContain("has these entries already");
});

describe("nothing is written", () => {
  test.each([
    ['{ "mcpServers": {\n"a secret" }', "is not valid JSON at line 2"],
    [
      '{ "mcpServers": { "gmail-send": { "command": "npx", "args": ["gmail-send"] } } }',
      "already gives the name gmail-send to another program",
    ],
    [
      '{ "mcpServers": { "gmail-send": { "command": "gmail-send", "args": ["--confirm", "--allow-recipient=a secret"] } } }',
      "would lose --confirm, --allow-recipient, so",
    ],
  ])("and no consent asked, for the file %j", async (text, fault) => {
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
