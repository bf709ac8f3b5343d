import { testRig } from "@triptych-mcp/harness/testing";
import { expect, onTestFinished, test } from "vitest";

const QUOTA = 6000;
const ARCHIVE = { removeLabels: ["INBOX"] };

/** 2,000 newsletters, and above them 100 conversations of two messages each. */
async function setUp(launch) {
  const { sandbox, connect } = await testRig({ quotaPerMinute: QUOTA });
  const { mailbox, requests } = sandbox;
  const messages = mailbox.fill(2200, (index) =>
    index < 2000
      ? { from: "news@example.com", labels: ["INBOX", "UNREAD"].slice(0, index % 3) }
      : { from: `person${index % 100}@example.org`, thread: index % 100 },
  );
  onTestFinished(() => {
    expect(requests.reduce((sum, { units }) => sum + units, 0)).toBeLessThanOrEqual(QUOTA);
    expect(requests.filter(({ status }) => status >= 400)).toEqual([]);
  });
  const [reader, writer] = await Promise.all([
    connect("gmail-read"),
    connect("gmail-write", launch),
  ]);
  return {
    sandbox,
    mailbox,
    messages,
    reader,
    writer,
    labelsOf: (threadId) =>
      mailbox.store.thread(threadId).map(({ id }) => mailbox.labelNames(id).toSorted().join()),
    async list(pageSize, pageToken) {
      const page = await reader.call("search_threads", { query: "in:inbox", pageSize, pageToken });
      expect(page.threads).toHaveLength(pageSize);
      return { ...page, ids: page.threads.map(({ id }) => id) };
    },
  };
}

test("triage: list 50, read 12 and file all 50 in five ways, in three calls with one change", async () => {
  const { reader, writer, list, labelsOf } = await setUp();
  const { ids, asOf } = await list(50);
  expect((await reader.call("get_threads", { threadIds: ids.slice(0, 12) })).threads).toHaveLength(
    12,
  );
  const ways = [
    [{ addLabels: ["Triage/Reply", "STARRED"] }, "INBOX,STARRED,Triage/Reply,UNREAD"],
    [{ addLabels: ["Triage/Waiting"], ...ARCHIVE }, "Triage/Waiting,UNREAD"],
    [{ addLabels: ["Receipts"], removeLabels: ["INBOX", "UNREAD"] }, "Receipts"],
    [{ removeLabels: ["UNREAD"] }, "INBOX"],
    [ARCHIVE, "UNREAD"],
  ];
  const changes = ways.map(([labels], way) => ({
    ...labels,
    threadIds: ids.filter((_, index) => index % 5 === way),
  }));
  expect(await writer.call("modify_labels", { changes, createMissing: true, asOf })).toEqual({
    status: "applied",
    applied: 50,
    createdLabels: 4,
  });
  expect(ids.map(labelsOf)).toEqual(ids.map((_, index) => Array(2).fill(ways[index % 5][1])));
});

test("archiving 60 threads passes over the two that got mail, and reads none", async () => {
  const { sandbox, mailbox, writer, list, labelsOf } = await setUp();
  const first = await list(30);
  const threadIds = [...first.ids, ...(await list(30, first.nextPageToken)).ids];
  const answered = [threadIds[3], threadIds[40]];
  for (const threadId of answered) await mailbox.deliver({ text: "One more thing" }, { threadId });

  const start = sandbox.requests.length;
  expect(
    await writer.call("modify_labels", { threadIds, ...ARCHIVE, asOf: first.asOf }),
  ).toMatchObject({
    applied: 58,
    skippedIds: answered,
  });
  expect(threadIds.filter((id) => labelsOf(id).some((labels) => labels.includes("INBOX")))).toEqual(
    answered,
  );
  expect(answered.flatMap(labelsOf)).toEqual(Array(6).fill("INBOX,UNREAD"));
  const reads = sandbox.requests.slice(start).filter(({ method }) => method === "GET");
  expect(reads.map(({ name }) => name)).toEqual(["messages.list"]);
});

test("30 threads go to Trash and back, and to Spam and back, in one call each way", async () => {
  const { writer, list, labelsOf } = await setUp();
  const { ids: threadIds, asOf } = await list(30);
  for (const to of ["trash", "inbox", "spam", "inbox"]) {
    expect(await writer.call("move_threads", { threadIds, to, asOf })).toEqual({
      status: "applied",
      applied: 30,
    });
    expect(threadIds.flatMap(labelsOf)).toEqual(Array(60).fill(`${to.toUpperCase()},UNREAD`));
  }
});

test("2,000 messages are archived and marked read in one change, which undo reverses", async () => {
  const { mailbox, messages, reader, writer } = await setUp();
  const state = () => [
    mailbox.labels().length,
    messages.map(({ labelIds }) => labelIds.toSorted().join()),
  ];
  const before = state();
  const { query, count } = await reader.call("count_messages", { query: "from:news@example.com" });
  const swept = await writer.answer("modify_labels", {
    query,
    maxCount: count,
    removeLabels: ["INBOX", "UNREAD"],
  });
  expect(swept.json).toMatchObject({ status: "applied", applied: 2000 });
  expect(swept.text.length).toBeLessThan(4000);
  expect(messages.filter(({ labelIds }) => /INBOX|UNREAD/.test(labelIds.join()))).toEqual(
    messages.slice(2000),
  );

  for (const step of swept.json.undo) await writer.call("modify_labels", step);
  expect(state()).toEqual(before);
});

test("one call stops a newsletter from reaching the inbox", async () => {
  const { mailbox, writer } = await setUp({
    flags: ["--with", "filters"],
    scopes: ["gmail.modify", "gmail.settings.basic"],
  });
  await writer.call("create_filter", {
    query: "from:news@example.com",
    addLabel: "News",
    createMissing: true,
    skipInbox: true,
  });
  const labelsOfMailFrom = async (from) =>
    mailbox.labelNames((await mailbox.deliver({ from, text: "Hi" })).id);
  expect(await labelsOfMailFrom("news@example.com")).toEqual(["UNREAD", "News"]);
  expect(await labelsOfMailFrom("ann@example.org")).toEqual(["INBOX", "UNREAD"]);
});
