import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

const READS = 50;
const THREADS = 25;

async function busyReader(upstream, limits) {
  const rig = await testRig({ latencyMs: 20, ...limits });
  const { sandbox } = rig;
  sandbox.hosted.settings.askFor.outsideMail = false;
  const ids = [];
  for (let index = 0; index < THREADS; index += 1) {
    const mail = { subject: `Subject ${index}`, text: `Body ${index}` };
    ids.push((await sandbox.mailbox.deliver(mail)).threadId);
  }
  // Long enough that only Gmail's limits, and never a slow machine, can end a call.
  const reader = await rig.connect("gmail-read", { upstream, flags: ["--timeout", "600"] });

  /** Checks one answer against the mailbox, and says which kind it is. */
  async function read(index) {
    const thread = index % THREADS;
    const searches = index % 2 === 0;
    const { isError, json } = searches
      ? await reader.answer("search_threads", { pageSize: THREADS })
      : await reader.answer("get_thread", { threadId: ids[thread] });
    if (isError) {
      expect(json).toMatchObject({ category: "rate_limited", retryable: true });
      expect(json.retryAfterSeconds).toBeGreaterThan(0);
      return "refused";
    }
    if (!searches) {
      expect(json.messages).toMatchObject([{ plaintextBody: `Body ${thread}` }]);
      return "whole";
    }
    const { threads, failed = [] } = json;
    expect([...threads, ...failed].map(({ id }) => id).sort()).toEqual(ids.toSorted());
    for (const { id, subject } of threads) expect(subject).toBe(`Subject ${ids.indexOf(id)}`);
    if (failed.length === 0) return "whole";
    for (const { category } of failed) expect(category).toBe("rate_limited");
    expect(json.retryAfterSeconds).toBeGreaterThan(0);
    expect(json.note).toContain("failed");
    return "partial";
  }

  return {
    sandbox,
    read,
    readAll: () => Promise.all(Array.from({ length: READS }, (_, index) => read(index))),
    refused: () => sandbox.requests.filter(({ status }) => status === 403 || status === 429),
  };
}

describe.each(UPSTREAMS)("fifty reads at once over %s", (upstream) => {
  test("all come back whole under Gmail's cap on parallel requests", async () => {
    const { readAll, refused } = await busyReader(upstream, { maxConcurrent: 50 });
    expect(await readAll()).toEqual(Array(READS).fill("whole"));
    expect(refused()).toEqual([]);
  });

  test("each is whole, partial or refused when the quota runs out part-way", async () => {
    const quotaPerMinute = upstream === "rest" ? 6000 : 1000;
    const { readAll, refused } = await busyReader(upstream, { quotaPerMinute, maxConcurrent: 50 });
    const kinds = await readAll();
    expect(kinds).toContain("whole");
    expect(kinds).toContain("refused");
    // Three rounds of the 40 that may be in flight, and a few more while small requests still fit.
    expect(refused().length).toBeLessThanOrEqual(240);
  });

  test("a spent quota costs three rounds in all, and reads resume once it is back", async () => {
    const limits = { quotaPerMinute: 0, maxConcurrent: 50 };
    const { sandbox, read, readAll } = await busyReader(upstream, limits);
    expect(await readAll()).toEqual(Array(READS).fill("refused"));
    // Each call asks for two things, so trying each three times would make 300.
    expect(sandbox.requests.length).toBeLessThanOrEqual(200);

    sandbox.settings.quotaPerMinute = 6000;
    expect(await read(0)).toBe("whole");
  });
});

test("a listing that other clients crowd out names the rows that it lacks", async () => {
  const { read } = await busyReader("rest", { maxConcurrent: 5 });
  expect(await read(0)).toBe("partial");
});
