import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SERVER_NAMES } from "@triptych-mcp/harness/commands";
import { startRig, UPSTREAMS } from "@triptych-mcp/harness/rig";
import { beforeAll, expect, test } from "vitest";

// A model pays for the definitions in every conversation, and for a listing in most.

let rig;
beforeAll(async () => {
  rig = await startRig({ mail: "sample" });
  return rig.close;
});

const FILES = ["--files-dir", import.meta.dirname];
const EVERY_TOOL = {
  "gmail-read": FILES,
  "gmail-write": [...FILES, "--save-dir", import.meta.dirname, "--with", "filters"],
  "gmail-send": [...FILES, "--from", "a@example.com"],
};

test.each([
  ["with every tool", "rest", EVERY_TOOL],
  ["by default", "rest", {}],
  ["over hosted", "hosted", {}],
])("%s, all definitions together stay under 23,000 characters", async (_, upstream, flags) => {
  const tools = [];
  for (const server of SERVER_NAMES) {
    const { client } = await rig.connect(server, { upstream, flags: flags[server] });
    // Hosts keep output schemas from the model.
    tools.push(...(await client.listTools()).tools.map(({ outputSchema: _, ...shown }) => shown));
  }
  expect(JSON.stringify(tools).length).toBeLessThan(23_000);
});

test.each(UPSTREAMS)("over %s, a listing of 25 stays under 11,500 characters", async (upstream) => {
  const reader = await rig.connect("gmail-read", {
    upstream,
    flags: ["--time-zone", "Asia/Tokyo"],
  });
  const { json, text } = await reader.answer("search_threads", { pageSize: 25 });
  expect(json.threads).toHaveLength(25);
  expect(text.length).toBeLessThan(11_500);
});

test.each([
  ["gmail-read", 211],
  ["gmail-write", 220],
  ["gmail-send", 220],
])("%s loads at most %i KB before it has listed its tools", async (server, most) => {
  const preload = join(rig.home, "loaded.cjs");
  const record = `require("fs").writeFileSync(__filename + ".json", JSON.stringify(Object.keys(require.cache)))`;
  writeFileSync(preload, `process.on("exit", () => ${record});`);
  const env = { NODE_OPTIONS: `${rig.env.NODE_OPTIONS} --require ${JSON.stringify(preload)}` };
  await (await rig.connect(server, { env })).close();
  const files = JSON.parse(readFileSync(`${preload}.json`, "utf8")).filter(
    (path) => basename(dirname(path)) === "dist",
  );
  expect(files.length).toBeGreaterThan(1);
  expect(files.reduce((sum, path) => sum + statSync(path).size, 0)).toBeLessThanOrEqual(
    most * 1000,
  );
});
