import { expect, test } from "vitest";
import { startArena } from "./arena.ts";
import { checkFacts } from "./facts.ts";
import { archiving, chain, listing, newsletter } from "./jobs.ts";
import { interleave, measure } from "./measure.ts";
import { atMost, row, underBestPeer } from "./report/figures.ts";
import { table } from "./report/table.ts";

test("each job passes its check once done, and fails it on half a result or none", async () => {
  const arena = await startArena({ latencyMs: 0 });
  try {
    const { mailbox } = arena.sandbox;
    const reader = await arena.start("gmail-read");
    for (const job of [listing(mailbox, 25), chain(mailbox, "each"), newsletter(mailbox)]) {
      const { cost, results } = await measure(arena.sandbox, reader, job.routes.triptych);
      job.check("it", results);
      expect(cost.calls).toBe(1);
      expect(() => job.check("it", [results[0].slice(1, cost.characters / 2)])).toThrow("left out");
    }
    const job = await archiving(mailbox, "threadIds");
    expect(() => job.check("it", [])).toThrow("left 100 messages in the inbox");
    const writer = await arena.start("gmail-write");
    const { cost } = await measure(arena.sandbox, writer, job.routes.triptych);
    job.check("it", []);
    expect(cost).toMatchObject({ requests: 4, roundTrips: 4, units: 1000 });
  } finally {
    await arena.close();
  }
});

test("a fact counts when it is wrapped, quoted or left in base64", () => {
  const data = Buffer.from("> The floor\r\n> is dry.").toString("base64url");
  const results = [JSON.stringify({ body: { data } })];
  checkFacts("it", results, [["The floor is dry."]]);
  expect(() => checkFacts("it", results, [["The floor is damp."]])).toThrow("1 of 1 facts");
});

test("entrants take turns, and warm-ups stay out of the median", async () => {
  const order = [];
  const times = { a: [900, 1, 30, 2], b: [900, 5, 4, 60] };
  const medianOf = await interleave(["a", "b"], { warmUps: 1, rounds: 3 }, async (entrant) => {
    order.push(entrant);
    return times[entrant].shift();
  });
  expect(order.join("")).toBe("abbaabba");
  expect([medianOf("a", Number), medianOf("b", Number)]).toEqual([2, 5]);
});

test("a target is met, missed, or left unjudged for want of a peer", () => {
  const half = underBestPeer(1 / 2, "half");
  const rows = [
    row("at the limit", "", { triptych: 5 }, atMost(5)),
    row("not measured", "", {}, atMost(5)),
    row("against the better peer", "ms", { triptych: 60, "gmail-mcp": 100, gongrzhe: 500 }, half),
    row("alone", "ms", { triptych: 60 }, half),
  ];
  expect(rows.map(({ verdict }) => verdict)).toEqual(["met", "missed", "missed", "unjudged"]);
  expect(table(rows)).toMatch(/better peer .* 60 ms .* 100 ms .* 500 ms .*MISSED/);
});
