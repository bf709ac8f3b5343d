import { testRig } from "@triptych-mcp/harness/testing";
import { expect, test } from "vitest";

async function setUp(count) {
  const { sandbox, connect } = await testRig();
  const { mailbox } = sandbox;
  const messages = mailbox.fill(count * 2, (index) => ({
    thread: index % count,
    labels: ["INBOX", "Work"],
  }));
  const writer = await connect("gmail-write");
  return {
    sandbox,
    writer,
    threadIds: messages.slice(0, count).map(({ threadId }) => threadId),
    labels: () => [...new Set(messages.map(({ id }) => mailbox.labelNames(id).toSorted().join()))],
  };
}

test("threads go from any place to any other, and keep their labels", async () => {
  const { writer, threadIds, labels } = await setUp(3);
  for (const to of ["trash", "inbox", "spam", "inbox", "trash", "spam", "inbox", "inbox"]) {
    expect(await writer.call("move_threads", { threadIds, to })).toEqual({
      status: "applied",
      applied: 3,
    });
    expect(labels()).toEqual([`${to.toUpperCase()},Work`]);
  }
});

test("a draft comes back from Trash with its thread", async () => {
  const { sandbox, writer, threadIds } = await setUp(1);
  const draft = await sandbox.mailbox.deliver(
    { text: "Dear" },
    { labels: ["DRAFT"], threadId: threadIds[0] },
  );
  await writer.call("move_threads", { threadIds, to: "trash" });
  expect(draft.labelIds).toContain("TRASH");
  const { note } = await writer.call("modify_labels", { threadIds, addLabels: ["INBOX"] });
  expect(note).toContain("still in Trash or Spam");
  await writer.call("move_threads", { threadIds, to: "inbox" });
  expect(draft.labelIds).toEqual(["DRAFT"]);
});

test("new mail, a missing thread and an unknown outcome are each accounted for", async () => {
  const { sandbox, writer, threadIds } = await setUp(60);
  const asOf = new Date().toISOString();
  const reply = await sandbox.mailbox.deliver({ text: "Wait" }, { threadId: threadIds[0] });
  sandbox.faults.inject({ on: "threads.trash", skip: 30, reply: { status: 503 } });
  const given = ["19b0ffffffffffff", ...threadIds, threadIds[1]];
  expect(await writer.fail("move_threads", { threadIds: given, to: "trash", asOf })).toMatchObject({
    category: "write_unknown_outcome",
    applied: 48,
    skippedIds: [threadIds[0]],
    unknownIds: [threadIds[30]],
    notAppliedIds: ["19b0ffffffffffff", ...threadIds.slice(50)],
  });
  expect(reply.labelIds).toContain("INBOX");
});

test("a call without threads or a place asks Gmail nothing", async () => {
  const { sandbox, writer, threadIds } = await setUp(1);
  for (const args of [{ threadIds }, { threadIds, to: "" }, { threadIds: [], to: "trash" }]) {
    expect((await writer.fail("move_threads", args)).category).toBe("invalid_input");
  }
  expect(sandbox.requests).toEqual([]);
});

test("a reply that is no list does not pass for word that no mail has come", async () => {
  const { sandbox, connect } = await testRig();
  const writer = await connect("gmail-write");
  const asOf = new Date(Date.now() - 5000).toISOString();
  const { threadId, id } = await sandbox.mailbox.deliver({ text: "Wait!" });
  sandbox.faults.inject({ on: "messages.list", reply: { status: 200, body: '{"error":"Busy"}' } });
  const result = await writer.call("move_threads", { threadIds: [threadId], to: "trash", asOf });
  expect(result.skippedIds).toEqual([threadId]);
  expect(sandbox.mailbox.labelNames(id)).toContain("INBOX");
});

test("an asOf in the future is refused, since it would protect nothing", async () => {
  const { sandbox, writer, threadIds, labels } = await setUp(2);
  const asOf = new Date(Date.now() + 3_600_000).toISOString();
  for (const [tool, args] of [
    ["move_threads", { threadIds, to: "trash" }],
    ["modify_labels", { threadIds, removeLabels: ["INBOX"] }],
    ["modify_labels", { query: "in:inbox", maxCount: 9, removeLabels: ["INBOX"] }],
  ]) {
    expect((await writer.fail(tool, { ...args, asOf })).message).toContain("in the future");
  }
  expect(labels()).toEqual(["INBOX,Work"]);

  // It is Google's clock that counts, and this machine's may be behind.
  sandbox.clock.advance(3_600_000);
  await writer.call("move_threads", { threadIds, to: "trash", asOf });
  expect(labels()).toEqual(["TRASH,Work"]);
});
