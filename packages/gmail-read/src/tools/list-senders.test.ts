import { startRig } from "@triptych-mcp/harness/rig";
import fc from "fast-check";
import { afterEach, beforeAll, expect, test } from "vitest";

let rig;
let sandbox;
let reader;
beforeAll(async () => {
  rig = await startRig({ mail: "none" });
  ({ sandbox } = rig);
  reader = await rig.connect("gmail-read");
  return rig.close;
});
afterEach(() => sandbox.faults.clear());

/** Empties the mailbox, and gives it one message for each From header. */
function receive(froms) {
  const { mailbox } = sandbox;
  for (const message of mailbox.messages()) mailbox.store.remove(message);
  sandbox.clearRequests();
  return mailbox.fill(froms.length, (n) => ({ from: froms[n] }));
}

const times = (count, from) => Array(count).fill(from);
const list = (args) => reader.call("list_senders", args);
const units = () => sandbox.requests.reduce((sum, each) => sum + each.units, 0);
const countsIn = ({ senders }) =>
  Object.fromEntries(senders.map(({ address, count }) => [address.toLowerCase(), count]));
const bare = (from) => from.replace(/.*<|>/g, "").toLowerCase();
function trueCounts(froms) {
  const counts = {};
  for (const from of froms) counts[bare(from)] = (counts[bare(from)] ?? 0) + 1;
  return counts;
}

const EVA = "Eva <eva@x.example>";
const LOOKALIKES = [
  "geneva@x.example",
  "Eva <geneva@x.example>",
  "Maria Eva <maria.eva@x.example>",
  "no-eva@x.example",
  "Eva <eva@x.example.org>",
  "eva@x.examples",
  '"eva@x.example" <list@y.example>',
];

test.each(LOOKALIKES)("one message from %s is not counted among 200 of Eva's", async (other) => {
  const froms = [...times(70, EVA), other, ...times(130, EVA)];
  receive(froms);
  const result = await list();
  expect(countsIn(result)).toEqual(trueCounts(froms));
  expect([result.total, result.uncounted, result.note]).toEqual([201, 0, undefined]);
  expect(units()).toBeLessThan(200);
});

test("any mix of lookalikes, names and letter case is counted exactly", async () => {
  const from = fc.constantFrom(...LOOKALIKES, EVA, "Eva Berg <EVA@x.example>", "eva@x.example");
  await fc.assert(
    fc.asyncProperty(fc.array(from, { minLength: 20, maxLength: 80 }), async (froms) => {
      receive(froms);
      expect(countsIn(await list())).toEqual(trueCounts(froms));
    }),
    { numRuns: 15 },
  );
});

test("a name finds its address, and no match is an empty list", async () => {
  receive([...times(3, "Priya Nair <pn@x.example>"), ...times(9, EVA)]);
  expect(await list({ query: "from:priya" })).toEqual({
    senders: [{ address: "pn@x.example", name: "Priya Nair", count: 3 }],
    total: 3,
    uncounted: 0,
  });
  expect(await list({ query: "from:zed" })).toEqual({ senders: [], total: 0, uncounted: 0 });
  expect((await reader.fail("list_senders", { query: "(a OR" })).message).toMatch(/bracket/);
});

test("an address that would be syntax is never put in a search, and mail from no one is uncounted", async () => {
  receive([...times(3, '<"a OR b"@x.example>'), ...times(2, "<a{b@x.example>"), ""]);
  const { senders, uncounted } = await list();
  expect([senders.map(({ count }) => count), uncounted]).toEqual([[3, 2], 1]);
  expect(sandbox.requests.filter(({ name }) => name === "messages.list")).toHaveLength(1);
});

test("a long tail stops within 3,000 units, and the result says what is uncounted", async () => {
  receive(Array.from({ length: 900 }, (_, n) => (n % 3 ? `p${n}@tail.example` : EVA)));
  const { senders, total, uncounted, note } = await list({ top: 500 });
  expect(senders[0]).toMatchObject({ address: "eva@x.example", count: 300 });
  expect(senders.reduce((sum, { count }) => sum + count, uncounted)).toBe(total);
  expect([total, note]).toEqual([900, expect.stringContaining("uncounted")]);
  expect(units()).toBeLessThanOrEqual(3000);
});

test("a rate limit half-way gives what was counted, and how long to wait", async () => {
  receive(Array.from({ length: 60 }, (_, n) => `p${n % 6}@x.example`));
  let reads = 0;
  sandbox.faults.inject({
    on: ({ name }) => name === "messages.get" && ++reads > 2,
    reply: { status: 429, headers: { "retry-after": "30" } },
  });
  // A server obeys a named wait, so the shared one is spared it.
  const other = await rig.connect("gmail-read");
  expect(await other.call("list_senders")).toMatchObject({
    senders: [{ count: 10 }, { count: 10 }],
    uncounted: 40,
    retryAfterSeconds: 30,
    note: expect.stringContaining("rate_limited"),
  });
});

test("if Gmail refuses the exact search, the looser one is used and the result says so", async () => {
  receive(times(30, EVA));
  sandbox.faults.inject({ on: ({ url }) => url.includes("%7B"), reply: { status: 400 } });
  expect(await list()).toMatchObject({
    senders: [{ count: 30 }],
    note: expect.stringContaining("longer address"),
  });
});

test("of over 10,000 matches the newest 10,000 are counted exactly, and the result says so", async () => {
  const turns = [EVA, EVA, EVA, "geneva@x.example", "bo@x.example"];
  const newest = Array.from({ length: 10_000 }, (_, n) => turns[n % turns.length]);
  receive([...times(20, "old@x.example"), ...times(20, EVA), ...newest]);
  const result = await list();
  expect(countsIn(result)).toEqual(trueCounts(newest));
  expect(result).toMatchObject({
    total: 10_000,
    uncounted: 0,
    more: true,
    note: expect.stringContaining("only the newest 10,000"),
  });
  expect(units()).toBeLessThanOrEqual(3000);
});
