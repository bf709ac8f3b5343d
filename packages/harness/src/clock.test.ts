import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testRig } from "./testing.ts";

const HOUR = 3_600_000;
const TELL_TIME = `require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const times = [Date.now(), +new Date(), performance.now(), +new Date(0)];
  console.log(line + JSON.stringify(times));
});`;

test("a running program's clocks move with the sandbox's, or its date alone", async () => {
  const rig = await testRig({ movableClock: true });
  const script = join(rig.home, "tell-time.cjs");
  writeFileSync(script, TELL_TIME);
  const program = rig.start("gmail-read", { script });
  async function hoursAhead(tag) {
    program.child.stdin.write(`${tag}\n`);
    const printed = await program.waitFor(new RegExp(`(?<=${tag})\\[.*\\]`));
    const [now, date, monotonic, epoch] = JSON.parse(printed);
    expect(epoch).toBe(0);
    const wall = [now, date, rig.sandbox.clock.now()].map((time) => time - Date.now());
    return [...wall, monotonic].map((ahead) => Math.floor(ahead / HOUR + 0.5));
  }

  expect(await hoursAhead("first")).toEqual([0, 0, 0, 0]);
  rig.clock.advance(2 * HOUR);
  expect(await hoursAhead("second")).toEqual([2, 2, 2, 2]);
  rig.clock.shiftWall(-5 * HOUR);
  expect(await hoursAhead("third")).toEqual([-3, -3, 2, 2]);
});

test("a server renews a token that the moved clock has made old, before it is refused", async () => {
  const rig = await testRig({ movableClock: true });
  const reader = await rig.connect("gmail-read", { credential: "refresh" });
  await reader.call("list_labels");
  rig.clock.advance(2 * HOUR);
  await reader.call("list_labels");
  const names = rig.sandbox.requests.map(({ name }) => name);
  expect(names).toEqual(["token", "labels.list", "token", "labels.list"]);
});
