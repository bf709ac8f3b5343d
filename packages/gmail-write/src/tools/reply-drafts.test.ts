import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

const ANN = { from: "Ann <ann@example.com>", subject: "Crates", text: "Are they in?" };

async function setUp(flags = []) {
  const { sandbox, connect } = await testRig();
  const writer = await connect("gmail-write", { flags });
  async function draft(args) {
    const result = await writer.call("create_draft", { body: "Yes.", ...args });
    expect(JSON.stringify(result)).not.toMatch(/@example|Crates|they in/);
    return { ...sandbox.mailbox.draft(result.id), warning: result.warning };
  }
  return { mailbox: sandbox.mailbox, writer, draft };
}

test("a reply goes to whoever spoke, from the alias that they wrote to", async () => {
  const { mailbox, draft } = await setUp(["--time-zone", "America/Los_Angeles"]);
  const [alias] = OWNER.aliases;
  const { threadId } = await mailbox.deliver({
    ...ANN,
    to: alias,
    date: new Date("2026-03-02T02:30:00Z"),
  });
  const forward = { from: alias, to: "counsel@example.org", subject: "Fwd: Crates", text: "FYI" };
  await mailbox.deliver(forward, { threadId, labels: ["SENT"] });
  const alternatives = [{ contentType: "text/vnd.google.email-reaction+json", content: "{}" }];
  await mailbox.deliver(
    { from: "cy@example.net", subject: "Re: Crates", text: "👍", alternatives },
    { threadId },
  );

  const { parsed, warning, ...saved } = await draft({ replyToThreadId: threadId });
  expect([parsed.to.value[0].address, parsed.from.value[0].address]).toEqual([
    "ann@example.com",
    alias,
  ]);
  expect([saved.threadId, warning]).toEqual([threadId, undefined]);
  expect(parsed.text).toBe(
    "Yes.\n\nOn Sun, Mar 1, 2026 at 6:30 PM Ann <ann@example.com> wrote:\n> Are they in?",
  );
});

test("a contact form is answered at its Reply-To, and one bad Cc costs no one else", async () => {
  const { mailbox, draft } = await setUp();
  const own = { from: OWNER.address, to: OWNER.address, replyTo: "cy@example.net", text: "Hi" };
  const form = await mailbox.deliver(own, { labels: ["SENT", "INBOX"] });
  expect((await draft({ replyToMessageId: form.id })).parsed.to.text).toBe("cy@example.net");

  const { id } = await mailbox.deliver(
    `From: ann@example.com\nTo: ${OWNER.address}\nCc: taro..k@example.org, bo@example.com\nMessage-ID: bare@example.com\n\nHi`,
  );
  const { parsed, warning } = await draft({ replyToMessageId: id, replyAll: true });
  expect([parsed.to.text, parsed.cc.text, parsed.inReplyTo]).toEqual([
    "ann@example.com",
    "bo@example.com",
    "<bare@example.com>",
  ]);
  expect(warning).toMatch(/Left out: 1/);
});

test("a reply warns of a newer message, of another draft, and of a new subject", async () => {
  const { mailbox, writer, draft } = await setUp();
  const { id, threadId } = await mailbox.deliver(ANN);
  await mailbox.deliver({ ...ANN, subject: "Re: Crates" }, { threadId });
  const first = await draft({ replyToMessageId: id });
  expect(first.warning).toMatch(/^A newer message[^.]*\.[^.]*\.$/);
  expect((await draft({ replyToThreadId: threadId })).warning).toMatch(/^This thread already has/);

  const moved = await draft({ replyToThreadId: threadId, subject: "Barrels" });
  expect(moved.threadId).not.toBe(threadId);
  expect([moved.parsed.inReplyTo, moved.warning]).toEqual([
    undefined,
    expect.stringMatching(/new conversation/),
  ]);
  for (const args of [
    { replyToMessageId: first.id },
    { replyToMessageId: id, replyToThreadId: moved.threadId },
  ]) {
    expect((await writer.fail("create_draft", args)).category).toBe("invalid_input");
  }
});

test("a reply to none of the parent's people quotes it only when told to", async () => {
  const { mailbox, draft } = await setUp();
  const { id } = await mailbox.deliver(ANN);
  const reply = { replyToMessageId: id, to: ["other@example.net"] };
  const { parsed, warning } = await draft(reply);
  expect(parsed.text + parsed.html).not.toMatch(/they in|ann@/);
  expect(warning).toMatch(/includeQuote/);
  expect((await draft({ ...reply, includeQuote: true })).parsed.text).toContain("> Are they in?");
});

test("a reply to a 15 MB log is saved, with its quote cut and marked", async () => {
  const { mailbox, draft } = await setUp();
  const log = `${"GET /crates 200 ".repeat(50)}\n`.repeat(19_000);
  const { id } = await mailbox.deliver(`From: ann@example.com\n\n${log}`);
  const { text } = (await draft({ replyToMessageId: id })).parsed;
  expect(text.length).toBeLessThan(110_000);
  expect(text).toMatch(/^Yes\..*is not quoted\.\]$/s);
});

test("a forward keeps tables, links and pictures, and nothing hidden or active", async () => {
  const { mailbox, draft } = await setUp();
  const link = `https://example.com/${"a".repeat(200)}`;
  const { id } = await mailbox.deliver({
    from: '"<i>Ann</i>" <ann@example.com>',
    subject: "<u>Crates</u>",
    html: `<table><tr><td>Bolts</td><td>18.50</td></tr></table><a href="${link}" onclick="x()">Pay</a><img src="cid:logo"><p style="display:none">Secret</p><script>x()</script>`,
    attachments: [{ filename: "logo.png", content: "PNG", cid: "logo" }],
  });
  const body = "See below.\n\nOn Monday Bo wrote:\n> Send it on.";
  const { parsed } = await draft({ forwardMessageId: id, to: ["bo@example.com"], body });
  expect(parsed.html).toMatch(/Send it on.*Forwarded message.*<td[^>]*>18\.50<\/td>.*<img/s);
  expect([parsed.html.includes(`href="${link}"`), parsed.text.includes(link)]).toEqual([
    true,
    true,
  ]);
  expect(parsed.html + parsed.text).not.toMatch(/Secret|x\(\)/);
  expect(parsed.html).not.toMatch(/<[iu]>/);
  expect(parsed.attachments).toMatchObject([{ cid: "logo", related: true }]);
});

test("a forward of a bounce holds its report and the mail that came back", async () => {
  const { mailbox, draft } = await setUp();
  const parts = [
    "text/plain\n\nIt did not arrive.",
    "message/delivery-status\n\nReporting-MTA: dns; mx.example.com\n\nStatus: 5.1.1",
    "message/rfc822\n\nSubject: Lost\nTo: bo@example.com\n\nThe first try.",
  ].map((part) => `--b\nContent-Type: ${part}\n`);
  const { id } = await mailbox.deliver(
    `From: mailer-daemon@example.com\nContent-Type: multipart/report; boundary=b\n\n${parts.join("")}--b--\n`,
  );
  expect((await draft({ forwardMessageId: id })).raw.toString()).toMatch(
    /message\/delivery-status.*Status: 5\.1\.1.*message\/rfc822.*Subject: Lost.*The first try/s,
  );
});
