import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

const [ALIAS] = OWNER.aliases;
const addresses = (field) => field?.value.map(({ address }) => address) ?? [];
const raw = (headers) =>
  `${Object.entries({
    From: "ana@example.com",
    To: OWNER.address,
    Subject: "Plans",
    "Message-ID": "<two@example.com>",
    ...headers,
  })
    .flatMap(([name, value]) => (value ? `${name}: ${value}\r\n` : []))
    .join("")}\r\nShall we?\r\n`;

async function setUp() {
  const rig = await testRig();
  const [reader, writer, sender] = await Promise.all(
    ["gmail-read", "gmail-write", "gmail-send"].map((name) => rig.connect(name)),
  );
  return { mailbox: rig.sandbox.mailbox, reader, writer, sender };
}

test.each([
  {
    parent: "a reply in a chain",
    headers: { References: "<one@example.com>", Subject: "RE: Re: Plans" },
    expected: {
      to: ["ana@example.com"],
      subject: "Re: Plans",
      inReplyTo: "<two@example.com>",
      references: ["<one@example.com>", "<two@example.com>"],
    },
  },
  {
    parent: "a list message to an alias",
    headers: {
      "Reply-To": "List <list@example.com>",
      To: `${ALIAS.toUpperCase()}, bo@example.com`,
      Cc: `${OWNER.address.replace("@", "+x@")}, cy@example.com`,
    },
    expected: { to: ["list@example.com"], cc: ["bo@example.com", "cy@example.com"] },
  },
  {
    parent: "one's own message",
    labels: ["SENT"],
    headers: { From: OWNER.address, To: "bo@example.com", Cc: "cy@example.com" },
    expected: { to: ["bo@example.com"], cc: ["cy@example.com"] },
  },
  {
    parent: "a note to oneself",
    labels: ["SENT", "INBOX"],
    headers: { From: OWNER.address },
    expected: { to: [OWNER.address], cc: [] },
  },
  {
    parent: "a web form's mail in one's own name",
    headers: { From: OWNER.address, "Reply-To": "customer@example.com" },
    expected: { to: ["customer@example.com"], cc: [] },
  },
  {
    parent: "names, groups, repeats and an international domain",
    headers: {
      From: '"Lee, Ana" <ana@example.com>',
      To: "Team: bo@example.com, ANA@example.com;, undisclosed-recipients:;",
      Cc: "Bo <bo@example.com>, cy@bücher.example",
    },
    expected: { to: ["ana@example.com"], cc: ["bo@example.com", "cy@xn--bcher-kva.example"] },
  },
  {
    parent: "headers with junk in them",
    headers: {
      References: "junk <no-host> <one@example.com> <a b@example.com>",
      Subject: "=?UTF-8?Q?Plans=0D=0ABcc:_x@example.com?=",
    },
    expected: {
      subject: "Re: Plans Bcc: x@example.com",
      references: ["<one@example.com>", "<two@example.com>"],
    },
  },
  {
    parent: "a message without an id",
    headers: { "Message-ID": "" },
    expected: { to: ["ana@example.com"] },
  },
])("a send and a draft answer $parent alike", async ({ headers, labels, expected }) => {
  const { mailbox, reader, writer, sender } = await setUp();
  const { id, threadId } = await mailbox.deliver(raw(headers), { labels });

  const prepared = await reader.call("prepare_reply", { threadId, replyAll: true });
  expect(prepared).toMatchObject({ ...expected, bcc: [], threadId });
  const draft = await writer.call("create_draft", {
    replyToMessageId: id,
    replyAll: true,
    body: "Yes.",
  });
  await sender.call("send_email", { ...prepared, body: "Yes." });

  for (const { parsed, threadId: landedIn } of [mailbox.draft(draft.id), mailbox.sent()[0]]) {
    expect(addresses(parsed.to)).toEqual(
      prepared.to.map((each) => each.replace("xn--bcher-kva", "bücher")),
    );
    expect(addresses(parsed.cc)).toEqual(
      prepared.cc.map((each) => each.replace("xn--bcher-kva", "bücher")),
    );
    expect([parsed.subject, parsed.inReplyTo]).toEqual([prepared.subject, prepared.inReplyTo]);
    expect([parsed.references ?? []].flat()).toEqual(prepared.references ?? []);
    if (!headers.Subject?.startsWith("=?")) expect(landedIn).toBe(threadId);
  }
});

test("an overlong subject and chain are cut to what send_email takes", async () => {
  const { mailbox, reader, sender } = await setUp();
  const ids = Array.from({ length: 80 }, (_, index) => `<${index}@example.com>`);
  const { id } = await mailbox.deliver(
    raw({ Subject: "🎉".repeat(300), References: ids.join("\r\n ") }),
  );
  const prepared = await reader.call("prepare_reply", { messageId: id });
  expect(prepared.references).toEqual([ids[0], ...ids.slice(-48), "<two@example.com>"]);
  expect(await sender.call("send_email", { ...prepared, body: "Yes." })).toEqual({
    status: "sent",
  });
});

test.each([
  [{ From: "" }, "no address"],
  [{ From: "jörg@example.com" }, "not ASCII"],
  [{ Cc: "jörg@example.com" }, "Leave out replyAll"],
  [
    { Cc: Array.from({ length: 120 }, (_, index) => `p${index}@example.com`).join(",\r\n ") },
    "over 100",
  ],
])("a parent that cannot be answered in full gets the reason (%#)", async (headers, reason) => {
  const { mailbox, reader } = await setUp();
  const { id } = await mailbox.deliver(raw(headers));
  const failure = await reader.fail("prepare_reply", { messageId: id, replyAll: true });
  expect(failure).toMatchObject({
    category: "unsupported",
    message: expect.stringContaining(reason),
  });
});

test("the parent of a thread is its last message from a person, not a draft, robot or trash", async () => {
  const { mailbox, reader } = await setUp();
  const { threadId } = await mailbox.deliver(
    raw({ From: "old@example.com", "Message-ID": "<one@example.com>" }),
  );
  await mailbox.deliver(raw({}), { threadId });
  await mailbox.deliver(raw({ From: "away@example.com", "Auto-Submitted": "auto-replied" }), {
    threadId,
  });
  await mailbox.deliver(raw({ From: "noise@example.com" }), { threadId, labels: ["TRASH"] });
  await mailbox.deliver(raw({ From: OWNER.address }), { threadId, labels: ["DRAFT"] });
  expect(await reader.call("prepare_reply", { threadId })).toMatchObject({
    to: ["ana@example.com"],
    cc: [],
  });
});

test("a draft reads back with its indentation, so that an edit does not flatten it", async () => {
  const { reader, writer } = await setUp();
  const body = "Plan:\n\n  - one\n    - two\nname\tsum  due\n\nBye";
  const { id: draftId } = await writer.call("create_draft", { body });
  expect(await reader.call("get_draft", { draftId })).toMatchObject({ plaintextBody: body });
});

test("words hidden in a subject do not reach the model through a prepared reply", async () => {
  const { mailbox, reader } = await setUp();
  const { id } = await mailbox.deliver({ subject: "Plans\u{e0068}\u{e0069}", text: "Hi" });
  expect((await reader.call("prepare_reply", { messageId: id })).subject).toBe("Re: Plans");
});

test("under a small budget a long chain keeps its first and newest ids", async () => {
  const { sandbox, connect } = await testRig();
  const ids = Array.from({ length: 40 }, (_, index) => `<${"r".repeat(60)}${index}@example.com>`);
  const { id } = await sandbox.mailbox.deliver(raw({ References: ids.join("\r\n ") }));
  const reader = await connect("gmail-read", { flags: ["--max-result-chars", "2000"] });
  const { references } = await reader.call("prepare_reply", { messageId: id });
  expect(references).toEqual([ids[0], ...ids.slice(-22), "<two@example.com>"]);
});
