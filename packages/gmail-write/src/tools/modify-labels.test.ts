import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

const ARCHIVE = { removeLabels: ["INBOX"] };
const SWEEP = { ...ARCHIVE, addLabels: ["Bills/2026"], query: "from:news@example.com" };

async function setUp(count, launch = {}) {
  const { sandbox, connect } = await testRig();
  const { mailbox, requests } = sandbox;
  const label = mailbox.createLabel("Bills/2026");
  const ids = [];
  while (ids.length < count) {
    ids.push(
      (
        await mailbox.deliver(`From: news@example.com\nSubject: No. ${ids.length}\n\nHi`, {
          date: new Date(0),
        })
      ).id,
    );
  }
  return {
    sandbox,
    connect,
    label,
    ids,
    writer: await connect("gmail-write", launch),
    archived: () => ids.filter((id) => !mailbox.labelNames(id).includes("INBOX")),
    requestCount: () => requests.filter(({ inBatch }) => !inBatch).length,
  };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test.each(["threadIds", "messageIds"])(
    "labels go on and off by name or id, given %s",
    async (key) => {
      const { sandbox, writer, ids, label } = await setUp(2, { upstream });
      await writer.call("modify_labels", {
        [key]: ids[0],
        addLabels: "Bills/2026",
        removeLabels: ["inbox", "UNREAD"],
      });
      expect(ids.map((id) => sandbox.mailbox.labelNames(id))).toEqual([
        ["Bills/2026"],
        ["INBOX", "UNREAD"],
      ]);
      await writer.call("modify_labels", { [key]: ids, removeLabels: [label.id] });
      expect(sandbox.mailbox.labelNames(ids[0])).toEqual([]);
    },
  );

  test("an unknown label, TRASH, SPAM and a muddled call change nothing", async () => {
    const { sandbox, writer, ids: threadIds } = await setUp(1, { upstream });
    const unknown = await writer.fail("modify_labels", {
      threadIds,
      addLabels: ["Bills/2026", "Bils"],
    });
    expect(unknown.message).toMatch(/addLabels\[1\].*list_labels/);
    for (const args of [
      { threadIds, addLabels: ["TRASH"] },
      { threadIds, addLabels: ["spam"] },
      { threadIds },
      { threadIds, addLabels: ["INBOX"], ...ARCHIVE },
      { threadIds, messageIds: threadIds, ...ARCHIVE },
      { threadIds: ["../x"], ...ARCHIVE },
      ARCHIVE,
    ]) {
      expect(await writer.fail("modify_labels", args)).toMatchObject({ category: "invalid_input" });
    }
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });
});

test("100 conversations are archived in four requests, or in one by message id", async () => {
  const { writer, ids, archived, requestCount } = await setUp(200);
  expect(await writer.call("modify_labels", { threadIds: ids.slice(0, 100), ...ARCHIVE })).toEqual({
    status: "applied",
    applied: 100,
  });
  expect(requestCount()).toBe(4);
  expect(
    await writer.call("modify_labels", { messageIds: ids.slice(100), ...ARCHIVE }),
  ).toMatchObject({ status: "submitted", submitted: 100 });
  expect([requestCount(), archived()]).toEqual([5, ids]);
});

test("a missing thread is named, and the others are changed", async () => {
  const { writer, ids, archived } = await setUp(30);
  const result = await writer.call("modify_labels", {
    threadIds: ["19b0ffffffffffff", ...ids],
    ...ARCHIVE,
  });
  expect(result).toMatchObject({
    status: "partial",
    applied: 30,
    notApplied: 1,
    notAppliedIds: ["19b0ffffffffffff"],
    failure: { category: "not_found" },
  });
  expect(archived()).toEqual(ids);
});

test("after an unknown outcome nothing more is dispatched, and each id is accounted for", async () => {
  const { sandbox, writer, ids, requestCount } = await setUp(60);
  sandbox.faults.inject({ on: "threads.modify", skip: 30, applied: true, reply: { status: 503 } });
  expect(await writer.fail("modify_labels", { threadIds: ids, ...ARCHIVE })).toMatchObject({
    category: "write_unknown_outcome",
    applied: 49,
    unknownIds: [ids[30]],
    notAppliedIds: ids.slice(50),
  });
  expect(requestCount()).toBe(2);
});

describe("by query", () => {
  test("2,000 messages are archived in two calls and few requests, with progress", async () => {
    const { connect, writer, ids, archived, requestCount } = await setUp(2000);
    const { query, count } = await (await connect("gmail-read")).call("count_messages", {
      query: SWEEP.query,
    });
    const progress = [];
    const onprogress = (step) => progress.push(step);
    const result = await writer.call(
      "modify_labels",
      { ...SWEEP, query, maxCount: count },
      { onprogress },
    );

    expect([result, archived()]).toEqual([{ status: "applied", applied: 2000 }, ids]);
    expect(requestCount()).toBeLessThanOrEqual(15);
    expect(progress).toContainEqual({ progress: 1000, total: 2000 });
  });

  test("a fault on the second chunk is accounted for exactly", async () => {
    const { sandbox, writer, archived } = await setUp(2100);
    const secondChunk = (reply) =>
      sandbox.faults.inject({ on: "messages.batchModify", skip: 1, reply });
    secondChunk({ status: 400 });
    expect(await writer.call("modify_labels", { ...SWEEP, maxCount: 2100 })).toMatchObject({
      status: "partial",
      applied: 1000,
      notApplied: 1100,
      unknown: 0,
    });
    secondChunk("reset");
    expect(await writer.fail("modify_labels", { ...SWEEP, maxCount: 2100 })).toMatchObject({
      outcome: "unknown",
      applied: 1000,
      unknown: 1000,
      notApplied: 100,
    });
    expect(archived()).toHaveLength(1000);
  });

  test.each([
    ["more matches than maxCount", { maxCount: 2 }, "conflict"],
    ["no maxCount", {}, "invalid_input"],
    ["a blank query beside ids", { query: " ", maxCount: 3, messageIds: ["a"] }, "invalid_input"],
    ["no user label to mark them", { maxCount: 3, addLabels: ["STARRED"] }, "invalid_input"],
    [
      "a removal that could not be undone",
      { maxCount: 3, removeLabels: ["STARRED"] },
      "invalid_input",
    ],
  ])("%s changes nothing", async (_, args, category) => {
    const { sandbox, writer } = await setUp(3);
    expect(await writer.fail("modify_labels", { ...SWEEP, ...args })).toMatchObject({
      category,
      outcome: "not_applied",
    });
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });
});
