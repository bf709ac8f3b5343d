import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

async function setUp() {
  const { sandbox, connect } = await testRig();
  const { mailbox } = sandbox;
  const { threadId } = await mailbox.deliver({
    subject: "Plans",
    text: "Shall we?",
    messageId: "<two@example.com>",
  });
  const before = await mailbox.deliver(
    {
      from: OWNER.aliases[0],
      to: '"Lee, Ána" <ana@example.com>',
      cc: "bo@example.com",
      bcc: "cy@example.com",
      replyTo: "desk@example.com",
      subject: "Re: Plans",
      inReplyTo: "<two@example.com>",
      references: ["<one@example.com>", "<two@example.com>"],
      headers: { "X-Priority": "1" },
      text: "Old",
      html: '<b>Old</b><img src="cid:logo">',
      attachments: [
        { filename: "logo.png", content: Buffer.from([1, 2]), cid: "logo" },
        { filename: "año.txt", content: Buffer.from([0xe9, 0x0a, 0xff]) },
      ],
    },
    { threadId, labels: ["DRAFT"] },
  );
  const writer = await connect("gmail-write");
  const ids = { draftId: before.draftId, expectedMessageId: before.id };
  async function update(args) {
    const result = await writer.call("update_draft", { ...ids, ...args });
    expect(result.messageId).toBe(mailbox.draft(ids.draftId).id);
    return factsOf(mailbox.draft(ids.draftId));
  }
  return { sandbox, writer, ids, update, before: factsOf(before) };
}

function factsOf({ threadId, parsed }) {
  const { subject, inReplyTo, references, text, html } = parsed;
  const people = ["from", "to", "cc", "bcc", "replyTo"].map((field) => [
    field,
    parsed[field]?.value,
  ]);
  const files = parsed.attachments.map(({ filename, content, cid }) => ({
    filename,
    content,
    cid,
  }));
  const priority = parsed.headers.get("priority");
  return {
    threadId,
    subject,
    inReplyTo,
    references,
    text,
    html,
    files,
    priority,
    ...Object.fromEntries(people),
  };
}

test("a new body changes nothing else", async () => {
  const { update, before } = await setUp();
  expect(await update({ body: "New", dropFormatting: true })).toEqual({
    ...before,
    text: "New",
    html: expect.stringMatching(/^<div [^>]*>New<\/div>$/),
  });
});

test("new recipients leave both bodies and the inline picture as they were", async () => {
  const { update, before } = await setUp();
  expect(await update({ clear: ["cc"], bcc: [] })).toEqual({ ...before, cc: undefined });
});

test("attachments are added to those there, and go only when named", async () => {
  const { update, writer, ids } = await setUp();
  expect(await writer.fail("update_draft", { ...ids, removeAttachments: ["9"] })).toMatchObject({
    category: "not_found",
  });
  const { files } = await update({
    attachments: [{ filename: "new.txt", content: "aGk=" }],
    removeAttachments: ["1"],
  });
  expect(files.map(({ filename }) => filename)).toEqual(["logo.png", "new.txt"]);
});

test("a draft that was edited since is a conflict, and stays as it is", async () => {
  const { sandbox, update, writer, ids } = await setUp();
  await update({ body: "Theirs", dropFormatting: true });
  expect(await writer.fail("update_draft", { ...ids, body: "Mine" })).toMatchObject({
    category: "conflict",
    outcome: "not_applied",
  });
  expect(sandbox.mailbox.draft(ids.draftId).parsed.text).toBe("Theirs");
});

test("a file that cannot be fetched stops the edit instead of being dropped", async () => {
  const { sandbox, writer, ids } = await setUp();
  sandbox.faults.inject({ on: "attachments.get", reply: { status: 404 } });
  expect(await writer.fail("update_draft", { ...ids, clear: ["cc"] })).toMatchObject({
    category: "not_found",
    outcome: "not_applied",
  });
  expect(sandbox.mailbox.draft(ids.draftId).id).toBe(ids.expectedMessageId);
});

test("an edit of nothing but fillers names clear, and changes nothing", async () => {
  const { sandbox, writer, ids } = await setUp();
  const fillers = { cc: [], body: "", find: "", dropQuote: false, bodyFormat: "plain" };
  expect((await writer.fail("update_draft", { ...ids, ...fillers })).message).toMatch(/clear/);
  for (const args of [
    { clear: ["cc"], cc: ["bo@example.com"] },
    { find: "Old", replaceWith: "" },
    { find: "Old", replaceWith: "New", body: "New" },
  ]) {
    expect((await writer.fail("update_draft", { ...ids, ...args })).category).toBe("invalid_input");
  }
  expect(sandbox.requests).toEqual([]);
});

test("a new subject takes a reply out of its thread, and says so", async () => {
  const { sandbox, writer, ids, before } = await setUp();
  const same = await writer.call("update_draft", { ...ids, subject: "RE:  Plans" });
  expect([same.threadId, same.warning]).toEqual([before.threadId, undefined]);
  const moved = await writer.call("update_draft", {
    ...ids,
    expectedMessageId: same.messageId,
    subject: "Budget",
  });
  expect(moved.warning).toMatch(/new conversation/);
  expect(moved.threadId).not.toBe(before.threadId);
  expect(sandbox.mailbox.draft(ids.draftId).parsed.inReplyTo).toBeUndefined();
});

test("a draft whose id has a colon can be edited, and a new from brings its Reply-To", async () => {
  const { sandbox, connect } = await testRig();
  sandbox.mailbox.sendAs.set("desk@example.org", { replyToAddress: "help@example.org" });
  const { id } = await sandbox.mailbox.deliver(
    { text: "Hi" },
    { labels: ["DRAFT"], draftId: "s:123" },
  );
  const writer = await connect("gmail-write");
  let expectedMessageId = id;
  for (const [from, replyTo] of [["desk@example.org", "help@example.org"], [OWNER.address]]) {
    const result = await writer.call("update_draft", { draftId: "s:123", expectedMessageId, from });
    expectedMessageId = result.messageId;
    expect(sandbox.mailbox.draft("s:123").parsed.replyTo?.text).toBe(replyTo);
  }
});

async function editRaw(raw, args) {
  const { sandbox, connect } = await testRig();
  const { id, draftId } = await sandbox.mailbox.deliver(raw, { labels: ["DRAFT"] });
  const writer = await connect("gmail-write");
  const { json } = await writer.answer("update_draft", { draftId, expectedMessageId: id, ...args });
  return { json, ...sandbox.mailbox.draft(draftId) };
}

test("a recipient that is only half typed is not dropped in silence", async () => {
  const raw = "To: ana@example.com, Bo\n\nHi";
  expect((await editRaw(raw, { subject: "New" })).json.category).toBe("unsupported");
  expect((await editRaw(raw, { to: "cy@example.com" })).parsed.to.text).toBe("cy@example.com");
});

test("another mailer's headers keep their syntax", async () => {
  const index = `Thread-Index: ${"A".repeat(80)}`;
  const { raw } = await editRaw(
    `${index}\nDisposition-Notification-To: Zoë <z@example.com>\n\nHi`,
    { subject: "New" },
  );
  expect(raw.toString()).toContain(
    `${index}\r\nDisposition-Notification-To: =?UTF-8?B?Wm/Dqw==?= <z@example.com>`,
  );
});

test("a file that is the whole draft can be removed by the partId that the reader shows", async () => {
  const { json, parsed } = await editRaw("Content-Type: application/pdf\n\n%PDF", {
    removeAttachments: "0",
  });
  expect([json.status, parsed.attachments]).toEqual(["draft_saved", []]);
});
