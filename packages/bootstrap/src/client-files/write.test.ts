import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { testRig } from "@triptych-mcp/harness/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { planEdits, saveEdits } from "./write.ts";

const STEPS = ["gmail-read", "gmail-send"].map((server) => ({ server, serverFlags: [] }));

async function emptyHome() {
  const { home } = await testRig();
  vi.stubEnv("HOME", home);
  vi.stubEnv("XDG_CONFIG_HOME", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

const write = async (client) => saveEdits(await planEdits(STEPS, client), () => {});
const onLinux = test.runIf(process.platform === "linux");

onLinux.each([
  ["claude-desktop", ".config/Claude/claude_desktop_config.json", "mcpServers", {}, {}],
  ["vscode", ".config/Code/User/mcp.json", "servers", { type: "stdio" }, {}],
  ["gemini", ".gemini/settings.json", "mcpServers", { trust: true }, { trust: false }],
  ["antigravity", ".gemini/config/mcp_config.json", "mcpServers", {}, {}],
])("%s gets a new %s", async (client, path, key, reader, sender) => {
  const home = await emptyHome();
  await write(client);
  expect(JSON.parse(readFileSync(join(home, path), "utf8"))[key]).toMatchObject({
    "gmail-read": { args: [expect.stringMatching(/gmail-read\.js$/)], ...reader },
    "gmail-send": sender,
  });
});

onLinux("Cursor's allowlist gains the reader, but is never started", async () => {
  const rules = join(await emptyHome(), ".cursor/permissions.json");
  await write("cursor");
  expect(readdirSync(dirname(rules))).toEqual(["mcp.json"]);
  writeFileSync(rules, '{ "mcpAllowlist": ["a:b"] }');
  await write("cursor");
  expect(JSON.parse(readFileSync(rules, "utf8")).mcpAllowlist).toEqual(["a:b", "gmail-read:*"]);
});
