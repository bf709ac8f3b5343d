import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { testRig } from "@triptych-mcp/harness/testing";
import { parse as parseToml } from "smol-toml";
import { expect, onTestFinished, test, vi } from "vitest";
import { printEntries } from "../entries.ts";
import { planEdits, saveEdits } from "./write.ts";

const stepsFor = (...names) => names.map((name) => ({ server: `gmail-${name}`, serverFlags: [] }));

async function emptyHome() {
  const { home } = await testRig();
  vi.stubEnv("HOME", home);
  for (const name of ["XDG_CONFIG_HOME", "CODEX_HOME"]) vi.stubEnv(name, "");
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

/** A function that writes the client's files, and gives what the person is told. */
async function writerFor(client, steps = stepsFor("read", "send")) {
  const printed = await printEntries(steps, client);
  return async () => {
    const told = [];
    saveEdits(await planEdits(steps, client, printed), (line) => told.push(line));
    return told.join("\n");
  };
}

function save(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const onLinux = test.runIf(process.platform === "linux");

onLinux.each([
  ["claude-desktop", ".config/Claude/claude_desktop_config.json", "mcpServers", {}, {}],
  ["vscode", ".config/Code/User/mcp.json", "servers", { type: "stdio" }, {}],
  ["gemini", ".gemini/settings.json", "mcpServers", { trust: true }, { trust: false }],
  ["antigravity", ".gemini/config/mcp_config.json", "mcpServers", {}, {}],
])("%s gets a new %s", async (client, path, key, reader, sender) => {
  const home = await emptyHome();
  const write = await writerFor(client);
  await write();
  expect(JSON.parse(readFileSync(join(home, path), "utf8"))[key]).toMatchObject({
    "gmail-read": { args: [expect.stringMatching(/gmail-read\.js$/)], ...reader },
    "gmail-send": sender,
  });
});

onLinux("Cursor's allowlist gains the reader, but is never started", async () => {
  const rules = join(await emptyHome(), ".cursor/permissions.json");
  const write = await writerFor("cursor");
  await write();
  expect(readdirSync(dirname(rules))).toEqual(["mcp.json"]);
  writeFileSync(rules, '{ "mcpAllowlist": ["a:b"] }');
  await write();
  expect(JSON.parse(readFileSync(rules, "utf8")).mcpAllowlist).toEqual(["a:b", "gmail-read:*"]);
});

onLinux(
  "Codex's entries are replaced with a word on what they lose, and only the reader is allowed",
  async () => {
    const file = join(await emptyHome(), ".codex/config.toml");
    const earlier = [
      "# Mine",
      "[mcp_servers.gmail-send]",
      'command = "gmail-send"',
      'args = ["--log"]',
      "startup_timeout_sec = 30",
      'env = { GMAIL_OAUTH_BEARER = "a secret", TZ = "UTC" }',
    ];
    save(file, earlier.join("\n"));
    const write = await writerFor("codex", stepsFor("read", "write", "send"));
    const told = await write();
    expect(told).toContain("gmail-send no longer has --log, GMAIL_OAUTH_BEARER.");
    const text = readFileSync(file, "utf8");
    expect(text).toMatch(/^# Mine\n/);
    expect(text + told).not.toContain("a secret");
    expect(parseToml(text).mcp_servers).toMatchObject({
      "gmail-read": { default_tools_approval_mode: "approve" },
      "gmail-write": { default_tools_approval_mode: "prompt" },
      "gmail-send": {
        default_tools_approval_mode: "prompt",
        startup_timeout_sec: 30,
        env: { TZ: "UTC" },
      },
    });
    expect(await write()).toContain("has these entries already");
  },
);

onLinux("an entry that is another program's, or would lose a limit, stays as it is", async () => {
  const file = join(await emptyHome(), ".cursor/mcp.json");
  const write = await writerFor("cursor", stepsFor("send"));
  for (const [command, args, fault] of [
    ["npx", ["gmail-send"], "already gives the name gmail-send to another program"],
    [
      "gmail-send",
      ["--confirm", "--allow-recipient=a secret"],
      "lose --confirm, --allow-recipient, so",
    ],
    ["gmail-send", ["--profile", "plain"], "lose --send-profile, so"],
  ]) {
    const text = JSON.stringify({ mcpServers: { "gmail-send": { command, args } } });
    save(file, text);
    const { message } = await write().catch((error) => error);
    expect(message).toContain(fault);
    expect(message).not.toContain("a secret");
    expect(readFileSync(file, "utf8")).toBe(text);
  }
});
