import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { describe, expect, test } from "vitest";

const ARCHIVE = { removeLabels: ["INBOX"] };
const SWEEP = { ...ARCHIVE, addLabels: ["Bills/2026"], query: "from:news@example.com" };

async function setUp(count, launch = {}) {
  const { sandbox, connect } = await testRig();
  const { mailbox, requests } = sandbox;
  const label = mailbox.createLabel("Bills/2026");
  const ids = mailbox.fill(count, () => ({ from: "news@example.com" })).map(({ id }) => id);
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

describe.each(UPSTREAMS)("names of labels over %s", (upstream) => {
  test("one match in other letter case is used, a slip is named, and a snooze is refused", async () => {
    const { sandbox, writer, ids: threadIds } = await setUp(1, { upstream });
    sandbox.mailbox.createLabel("Bills");
    sandbox.mailbox.createLabel("bils@example.com");
    await writer.call("modify_labels", { threadIds, addLabels: ["bills/2026"] });
    expect(sandbox.mailbox.labelNames(threadIds[0])).toContain("Bills/2026");

    const slip = await writer.fail("modify_labels", { threadIds, addLabels: ["Bils"] });
    expect(slip.message).toContain('Did you mean "Bills"?');
    const tab = await writer.fail("modify_labels", { threadIds, addLabels: ["Promotions"] });
    expect(tab.message).toContain('Did you mean "CATEGORY_PROMOTIONS"?');
    for (const word of ["SNOOZED", "Muted"]) {
      const args = { threadIds, addLabels: [word], createMissing: true };
      expect((await writer.fail("modify_labels", args)).message).toContain("cannot snooze or mute");
    }
  });

  test("createMissing makes each label once, with its parents, and only to add it", async () => {
    const { sandbox, writer, ids: threadIds } = await setUp(1, { upstream });
    const userLabels = () =>
      sandbox.mailbox.labels().flatMap(({ name, type }) => (type === "user" ? name : []));
    for (const labels of [
      { addLabels: ["New"], removeLabels: ["Absent"] },
      { addLabels: ["New", "Trips//Oslo"] },
      ...["Label_99", "CATEGORY_PRIMARY", "READ", "ARCHIVE"].map((id) => ({
        addLabels: ["New", id],
      })),
    ]) {
      await writer.fail("modify_labels", { threadIds, ...labels, createMissing: true });
    }
    expect(userLabels()).toEqual(["Bills/2026"]);

    const addLabels = ["Trips/Oslo", "trips/oslo", "trips/Rome", "Trips"];
    expect(
      await writer.call("modify_labels", { threadIds, addLabels, createMissing: true }),
    ).toEqual({
      status: "applied",
      applied: 1,
      createdLabels: 3,
    });
    expect(userLabels()).toEqual(["Bills/2026", "Trips", "Trips/Oslo", "Trips/Rome"]);
    expect(sandbox.mailbox.labelNames(threadIds[0])).toEqual([
      "INBOX",
      "UNREAD",
      "Trips/Oslo",
      "Trips/Rome",
      "Trips",
    ]);

    const asGiven = ["Trips / Bergen", "Important/Later"];
    await writer.call("modify_labels", { threadIds, addLabels: asGiven, createMissing: true });
    expect(userLabels().slice(4)).toEqual(asGiven);
  });
});

describe("changes", () => {
  test("a thread in two changes gets both in one request, and is counted once", async () => {
    const { sandbox, writer, ids, requestCount } = await setUp(3);
    const changes = [
      { threadIds: ids.slice(0, 2), ...ARCHIVE },
      { threadIds: ids.slice(1), addLabels: ["STARRED"] },
      { threadIds: [], addLabels: [], removeLabels: [] },
    ];
    expect(await writer.call("modify_labels", { changes })).toEqual({
      status: "applied",
      applied: 3,
    });
    expect(ids.map((id) => sandbox.mailbox.labelNames(id))).toEqual([
      ["UNREAD"],
      ["UNREAD", "STARRED"],
      ["INBOX", "UNREAD", "STARRED"],
    ]);
    expect(requestCount()).toBe(1);
  });

  test("one bad change stops them all, before any label is created", async () => {
    const { sandbox, writer, ids } = await setUp(201);
    const good = { threadIds: [ids[0]], addLabels: ["New"], ...ARCHIVE };
    for (const [bad, reason] of [
      [{ threadIds: [ids[1]], addLabels: ["TRASH"] }, /move_threads/],
      [{ threadIds: [ids[1]], removeLabels: ["Absent"] }, /changes\[1\]\.removeLabels\[0\]/],
      [{ threadIds: [ids[1]] }, /changes\[1\]\.addLabels/],
      [{ threadIds: [ids[0]], addLabels: ["INBOX"] }, /both/],
      [{ threadIds: ids, ...ARCHIVE }, /200 threads/],
    ]) {
      const args = { changes: [good, bad], createMissing: true };
      expect((await writer.fail("modify_labels", args)).message).toMatch(reason);
    }
    await writer.fail("modify_labels", { changes: [good], createMissing: true, ...ARCHIVE });
    expect(sandbox.requests.filter(({ applied }) => applied)).toEqual([]);
  });

  test("a label that was created is reported, though no thread could then be changed", async () => {
    const { sandbox, writer, ids } = await setUp(2);
    sandbox.faults.inject({ on: "batch", reply: { status: 400 } });
    const args = { changes: [{ threadIds: ids, addLabels: ["New"] }], createMissing: true };
    expect(await writer.call("modify_labels", args)).toMatchObject({
      status: "partial",
      applied: 0,
      notAppliedIds: ids,
      createdLabels: 1,
    });
  });

  test("no thread is changed after a label's creation ends unknown", async () => {
    const { sandbox, writer, ids, archived } = await setUp(2);
    sandbox.faults.inject({ on: "labels.create", applied: true, reply: "reset" });
    const changes = [{ threadIds: ids, addLabels: ["One", "Two"], ...ARCHIVE }];
    expect(await writer.fail("modify_labels", { changes, createMissing: true })).toMatchObject({
      outcome: "unknown",
      notAppliedIds: ids,
    });
    expect([archived(), sandbox.requests.at(-1).name]).toEqual([[], "labels.create"]);
  });
});

describe("asOf", () => {
  test("new mail holds a thread back, but the owner's reply and a draft do not", async () => {
    const { sandbox, writer, ids, archived } = await setUp(5);
    const asOf = new Date().toISOString();
    const arrivals = [["INBOX"], ["SENT", "INBOX"], ["Bills/2026"], ["SENT"], ["DRAFT"]];
    for (const [index, labels] of arrivals.entries()) {
      await sandbox.mailbox.deliver({ text: "More" }, { labels, threadId: ids[index] });
    }
    expect(await writer.call("modify_labels", { threadIds: ids, ...ARCHIVE, asOf })).toMatchObject({
      status: "applied",
      applied: 2,
      skippedIds: ids.slice(0, 3),
    });
    expect(archived()).toEqual(ids.slice(3));
  });

  test("nothing changes if it is no time, or if the search for new mail fails", async () => {
    const { sandbox, writer, ids, archived } = await setUp(1);
    const archive = (asOf) => writer.fail("modify_labels", { threadIds: ids, ...ARCHIVE, asOf });
    expect((await archive("yesterday")).category).toBe("invalid_input");
    sandbox.faults.inject({ on: "messages.list", reply: { status: 400 } });
    expect((await archive(new Date().toISOString())).outcome).toBe("not_applied");
    expect(archived()).toEqual([]);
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

    expect([result, archived()]).toMatchObject([{ status: "applied", applied: 2000 }, ids]);
    expect(requestCount()).toBeLessThanOrEqual(20);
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
    ["a misspelt exclusion", { query: "-label:Bils/2026", maxCount: 3 }, "invalid_input"],
    [
      "a rescue from Spam",
      { query: "in:spam", maxCount: 3, addLabels: ["INBOX"], removeLabels: [] },
      "invalid_input",
    ],
    ["a blank query", { query: " ", maxCount: 3 }, "invalid_input"],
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
