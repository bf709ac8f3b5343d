// Runs in a network namespace whose one interface is loopback, so a leak here could go nowhere.
// A decoy on an address outside 127/8 stands for the rest of the world.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { type Environment, startScript } from "@triptych-mcp/harness/commands";
import * as v from "valibot";
import { startArena } from "../arena.ts";

const DECOY = { host: "192.0.2.1", port: 8080 };
const DECOY_URL = `http://${DECOY.host}:${DECOY.port}/`;
const DIAL = fileURLToPath(new URL("./dial.mjs", import.meta.url));

async function expectEveryWay(url: string, env: Environment, expected: string): Promise<void> {
  const { stdout } = await startScript(DIAL, [url], env).exited;
  const outcomes = v.parse(v.record(v.string(), v.string()), JSON.parse(stdout));
  assert.deepEqual([...new Set(Object.values(outcomes))], [expected], `${url} gave ${stdout}`);
}

assert.deepEqual(Object.keys(networkInterfaces()), [], "This must run in a new network namespace.");
execFileSync("ip", ["link", "set", "lo", "up"]);
execFileSync("ip", ["address", "add", `${DECOY.host}/32`, "dev", "lo"]);

let arrivals = 0;
const decoy = createServer((_request, response) => response.end());
decoy.on("connection", () => arrivals++);
await once(decoy.listen(DECOY), "listening");
const arena = await startArena({ mail: "none" });

await expectEveryWay(DECOY_URL, arena.env, "Only loopback is reachable in tests");
assert.equal(arrivals, 0, "A confined program reached the decoy.");
await expectEveryWay("https://gmail.googleapis.com/", arena.env, "HTTP 404");
await expectEveryWay("https://oauth2.googleapis.com/", arena.env, "HTTP 404");
assert.equal(arena.sandbox.requests.length, 4, "Google's hosts did not lead to the sandbox.");

// Without the preload the decoy is reachable, so the refusals above were the preload's doing.
await startScript(DIAL, [DECOY_URL], {}).exited;
assert.ok(arrivals > 0, "The decoy cannot be reached at all, so the proof shows nothing.");

await arena.close();
process.exit();
