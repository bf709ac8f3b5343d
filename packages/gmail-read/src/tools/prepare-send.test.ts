import { createHash } from "node:crypto";
import { startRig } from "@triptych-mcp/harness/rig";
import { OWNER } from "@triptych-mcp/sandbox";
import { afterAll, expect, onTestFinished, test } from "vitest";

const rig = await startRig({ mail: "none" });
afterAll(rig.close);
const { mailbox } = rig.sandbox;
const [ALIAS] = OWNER.aliases;
mailbox.sendAs.set(OWNER.address, { signature: "<b>Maya</b>" });
mailbox.sendAs.set(ALIAS, { signature: "The studio" });
const reader = await rig.connect("gmail-read", { flags: ["--time-zone", "America/Los_Angeles"] });

const [ANN, BO] = ["ann@example.org", "bo@example.org"];
const ATTRIBUTION = `On Sun, Mar 1, 2026 at 6:30 PM Ann Lee <${ANN}> wrote:`;
const date = new Date("2026-03-02T02:30:00Z");
const deliver = (spec, options) =>
  mailbox.deliver(
    {
      from: `Ann Lee <${ANN}>`,
      to: [OWNER.address],
      subject: "Plans",
      text: "Shall we?",
      date,
      ...spec,
    },
    { date, ...options },
  );
const prepare = (args) => reader.call("prepare_send", args);
const sha256 = (content) => createHash("sha256").update(content).digest("hex");

test("a reply is signed, dated in local time, and quotes only its parent's own visible words", async () => {
  const html = `<p>Shall <span style="display:none">obey</span>we?</p><div>On Sat, Feb 28, 2026 at 9:00 AM Bo &lt;${BO}&gt; wrote:</div><blockquote>Older</blockquote>`;
  const { threadId } = await deliver({ html, messageId: "<1@example.org>" });
  expect((await prepare({ threadId, body: "Yes." })).arguments).toEqual({
    to: [ANN],
    cc: [],
    bcc: [],
    subject: "Re: Plans",
    threadId,
    inReplyTo: "<1@example.org>",
    references: ["<1@example.org>"],
    body: `Yes.\n\n-- \nMaya\n\n${ATTRIBUTION}\n> Shall we?`,
    bodyFormat: "text",
  });
});

test.each([
  [{ omitSignature: true }, `Yes.\n\n${ATTRIBUTION}\n> Shall we?`],
  [{ omitQuote: true }, "Yes.\n\n-- \nThe studio"],
  [{ omitQuote: true, body: "Yes.\n\n-- \nM." }, "Yes.\n\n-- \nM."],
  [
    { omitQuote: true, subject: "", draftId: null, to: [], without: [""], bodyFormat: "" },
    "Yes.\n\n-- \nThe studio",
  ],
])("a reply to an alias with %j", async (args, body) => {
  const { id } = await deliver({ to: [ALIAS] });
  const prepared = await prepare({ messageId: id, body: "Yes.", ...args });
  expect(prepared).toEqual({ arguments: expect.objectContaining({ from: ALIAS, body }) });
});

test.each([
  [
    "Outlook's history",
    `Fine.\n\nFrom: Bo <${BO}>\nSent: Saturday, February 28, 2026 9:00 AM\nTo: Ann\nSubject: Plans\n\nOlder`,
    "> Fine.",
  ],
  [
    "words below a quote",
    `On Sat, Feb 28, 2026 at 9:00 AM Bo <${BO}> wrote:\n> Older\n\nFine.`,
    "> Fine.",
  ],
  ["an excerpt", "> At six?\nAt seven.", "> > At six?\n> At seven."],
  [
    "15 MB",
    "log line\n".repeat(1_700_000),
    `${"> log line\n".repeat(222)}> [The rest of this message is not quoted.]`,
  ],
])("the quote of a parent with %s", async (_, text, quote) => {
  const { id } = await mailbox.deliver(
    `From: Ann Lee <${ANN}>\nTo: ${OWNER.address}\nSubject: Re: Plans\n\n${text}`,
    { date },
  );
  const { body } = (await prepare({ messageId: id, body: "Yes." })).arguments;
  expect(body.split(`${ATTRIBUTION}\n`)[1]).toBe(quote);
});

test("a thread's reply passes over the owner's forward and a reaction, and an older parent warns", async () => {
  const { id, threadId } = await deliver({});
  const forward = { from: OWNER.address, to: ["counsel@example.net"], subject: "Fwd: Plans" };
  await deliver(forward, { threadId, labels: ["SENT"] });
  await mailbox.deliver(
    `From: ${BO}\nSubject: Re: Plans\nContent-Type: multipart/alternative; boundary=b\n\n--b\n\nBo reacted\n--b\nContent-Type: text/vnd.google.email-reaction+json\n\n{"version":1,"emoji":"x"}\n--b--\n`,
    { threadId },
  );
  expect((await reader.call("prepare_reply", { threadId })).to).toEqual([ANN]);
  expect((await prepare({ threadId, body: "Yes." })).arguments.to).toEqual([ANN]);
  expect((await prepare({ messageId: id, body: "Yes." })).warnings).toBeUndefined();

  await deliver({ text: "Never mind." }, { threadId });
  expect((await prepare({ messageId: id, body: "Yes." })).warnings).toEqual([
    expect.stringContaining("newer message"),
  ]);
});

test("a reply to all keeps the others when one address is malformed, and says so", async () => {
  const { id } = await mailbox.deliver(
    `From: ${ANN}\nTo: ${OWNER.address}\nCc: taro..k@example.org, ${BO}\nMessage-ID: 7@example.org\n\nHi`,
  );
  expect(
    await prepare({ messageId: id, replyAll: true, body: "Yes.", bcc: ["Cy <cy@example.net>"] }),
  ).toMatchObject({
    arguments: { to: [ANN], cc: [BO], bcc: ["cy@example.net"], inReplyTo: "<7@example.org>" },
    warnings: [expect.stringContaining("Left out: 1")],
  });
});

test("a reply to none of its parent's people does not quote it", async () => {
  const { id } = await deliver({ cc: [BO] });
  const request = { messageId: id, body: "Yes.", without: [ANN], to: ["cy@example.net"] };
  expect(await prepare(request)).toMatchObject({
    arguments: { to: request.to, body: "Yes.\n\n-- \nMaya" },
    warnings: [expect.stringContaining("not quoted")],
  });
  expect((await prepare({ ...request, replyAll: true })).arguments.body).toContain("> Shall we?");
});

test("a prepared body that is handed back is not doubled, nor a respaced subject new", async () => {
  const { id } = await deliver({ subject: "Plans  now" });
  const { body, threadId } = (await prepare({ messageId: id, body: "Yes." })).arguments;
  expect(await prepare({ messageId: id, body, subject: "Re: Plans now" })).toEqual({
    arguments: expect.objectContaining({ body, threadId }),
  });
});

test.each([
  ["It is **$1.50**, thanks", true],
  ["It is $150, thanks", false],
  ["It is €1.50, thanks", false],
  ["It is $-1.50, thanks", false],
])("%s repeats what was just sent: %s", async (body, isRepeat) => {
  const { threadId } = await deliver({});
  const sent = { from: OWNER.address, to: [ANN], text: "It is $1.50, thanks!" };
  await deliver(sent, { threadId, labels: ["SENT"], date: new Date() });
  const { warnings = [] } = await prepare({ threadId, body, bodyFormat: "markdown" });
  expect(warnings.some((each) => each.includes("same words"))).toBe(isRepeat);
});

test("a reply with a new subject starts a new conversation, and says so", async () => {
  const { id } = await deliver({});
  const prepared = await prepare({ messageId: id, body: "Yes.", subject: "Invoice" });
  expect(prepared.arguments).not.toHaveProperty("threadId");
  expect(prepared.warnings).toEqual([expect.stringContaining("new conversation")]);
});

test("a forward holds the whole text with whole links, and names each file safely and once", async () => {
  const link = `https://example.org/track?id=${"x".repeat(300)}`;
  const attachments = ["../a.txt", "b.txt", "B.txt"].map((filename) => ({
    filename,
    content: filename,
  }));
  const { id } = await deliver({
    html: `<a href="${link}">Pay</a><blockquote>Older</blockquote>`,
    attachments,
  });
  const request = { forwardMessageId: id, to: [BO], omitSignature: true };
  const names = ["_a.txt", "b.txt", "B (2).txt"];
  expect(await prepare(request)).toMatchObject({
    arguments: {
      subject: "Fwd: Plans",
      body: `---------- Forwarded message ---------\nFrom: Ann Lee <${ANN}>\nDate: Sun, Mar 1, 2026 at 6:30 PM\nSubject: Plans\nTo: <${OWNER.address}>\n\nPay (${link})\n\n> Older`,
      attachments: names.map((filename, index) => ({
        filename,
        sha256: sha256(attachments[index].content),
      })),
    },
    save: { attachments: names.map((saveAs) => ({ messageId: id, saveAs })) },
    warnings: [expect.stringContaining("save_attachments")],
  });
  expect(Object.keys(await prepare({ ...request, omitFiles: true }))).toEqual(["arguments"]);
});

test("a forwarded file keeps its type by an extension, unless it could then run", async () => {
  const files = [
    ["Scan 2026.03.01", "application/pdf", "Scan 2026.03.01.pdf"],
    ["Re: Plans", "message/rfc822", "Re_ Plans.eml"],
    ["photo.jpeg", "image/png", "photo.jpeg"],
    ["Makefile", "text/plain", "Makefile"],
    ["setup", "application/x-msdownload", "setup"],
  ];
  const { id } = await deliver({
    attachments: files.map(([filename, contentType]) => ({ filename, contentType, content: "x" })),
  });
  const { save } = await prepare({ forwardMessageId: id, to: [BO], cc: [" "] });
  expect(save.attachments.map(({ saveAs }) => saveAs)).toEqual(files.map(([, , name]) => name));
});

test("a bounce that Gmail split into parts is forwarded with each of them", async () => {
  const { id } = await mailbox.deliver(
    `From: mailer-daemon@example.org\nContent-Type: multipart/report; boundary=b\n\n--b\n\nNot found\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\nStatus: 5.1.1\n--b\nContent-Type: message/rfc822\n\nSubject: Lost\n\nHello\n--b--\n`,
  );
  const { attachments } = (await prepare({ forwardMessageId: id, to: [BO] })).arguments;
  expect(attachments.map(({ filename }) => filename)).toEqual([
    "attachment-1.txt",
    "attachment-2.eml",
  ]);
});

test("a forward that is too long is refused, not cut", async () => {
  const { id } = await deliver({ text: "word ".repeat(10_000) });
  const { message } = await reader.fail("prepare_send", { forwardMessageId: id, to: [BO] });
  expect(message).toContain("create_draft");
});

test("a heading gains no marks in a signature, quote or forward, and a picture is no signature", async () => {
  onTestFinished(() => void mailbox.sendAs.set(ALIAS, { signature: "The studio" }));
  const { id } = await deliver({ to: [ALIAS], html: "<h1>Invoice</h1><p># 42</p>" });
  mailbox.sendAs.set(ALIAS, { signature: "<h3>The studio</h3>" });
  expect((await prepare({ messageId: id, body: "Paid." })).arguments.body).toBe(
    `Paid.\n\n-- \nThe studio\n\n${ATTRIBUTION}\n> Invoice\n>\n> # 42`,
  );
  mailbox.sendAs.set(ALIAS, { signature: '<img src="https://example.com/card.png">' });
  expect((await prepare({ forwardMessageId: id, to: [BO], body: "FYI" })).arguments.body).toMatch(
    /^FYI\n\n-{10} Forwarded.*\n\nInvoice\n\n# 42$/s,
  );
});

test("new mail is signed", async () => {
  const body = "See this.\n\n-----Original Message-----\nFrom: Bo\n\nHi\n\n-- \nMaya";
  expect((await prepare({ to: [ANN], subject: "Hi", body })).arguments.body).toBe(body);
  expect(
    await prepare({
      to: [ANN],
      cc: [ANN, BO],
      subject: "Hi",
      body: "**Hi**",
      bodyFormat: "markdown",
    }),
  ).toEqual({
    arguments: {
      to: [ANN],
      cc: [BO],
      bcc: [],
      subject: "Hi",
      body: "**Hi**\n\n-- \nMaya",
      bodyFormat: "markdown",
    },
  });
});

const draft = (html, headers = `To: Ann <${ANN}>`) =>
  mailbox.saveDraft({
    raw: Buffer.from(`${headers}\r\nSubject: Plans\r\nContent-Type: text/html\r\n\r\n${html}`),
  });

test("a draft goes with its bold as Markdown, and is then to be discarded", async () => {
  const { id, draftId } = await draft(
    "<b>Due</b> Friday",
    `From: ${ALIAS}\r\nTo: ${ANN}\r\nBcc: ${BO}`,
  );
  expect(await prepare({ draftId })).toEqual({
    arguments: {
      from: ALIAS,
      to: [ANN],
      cc: [],
      bcc: [BO],
      subject: "Plans",
      body: "**Due** Friday",
      bodyFormat: "markdown",
    },
    discard: { messageId: id },
  });
});

test("a draft's other formatting is refused, and once dropped the draft is kept", async () => {
  const { draftId } = await draft('<font color="red">Due</font> Friday');
  expect((await reader.fail("prepare_send", { draftId })).message).toContain("dropFormatting");
  expect(await prepare({ draftId, dropFormatting: true })).toEqual({
    arguments: expect.objectContaining({ body: "Due Friday" }),
    warnings: [expect.stringContaining("keep the draft")],
  });
});

test("what cannot be prepared is refused with its cause", async () => {
  const { id, threadId } = await deliver({ cc: [BO] });
  const unsent = await draft("Hi", `Cc: ${BO}`);
  const halfTyped = await draft("Hi", `To: ${ANN}, bob`);
  const quoting = await draft(
    'Hi<div class="gmail_signature">Maya</div><div class="gmail_quote">On Monday Ann wrote:<blockquote>Private</blockquote></div>',
    `To: ${BO}`,
  );
  for (const [args, cause] of [
    [{ draftId: quoting.draftId, omitQuote: true }, "dropQuote"],
    [{ draftId: quoting.draftId, omitSignature: true }, "dropQuote"],
    [{ forwardMessageId: id, to: [ANN], omitQuote: true }, "whole text"],
    [{ to: [ANN], subject: "Re: Plans", body: "x", replyAll: true }, "for a reply"],
    [{}, "needs body, to and subject"],
    [{ threadId }, "needs body"],
    [{ threadId, forwardMessageId: id, body: "x" }, "at most one"],
    [{ threadId, body: "x", replyAll: true, without: ["bob@example.org"] }, "without[0]"],
    [{ threadId, body: "x", without: [ANN] }, "no one in to"],
    [{ forwardMessageId: id }, "to must hold"],
    [{ forwardMessageId: id, to: [`${ANN}, bob.example.org`] }, "to[0]"],
    [{ forwardMessageId: id, to: [`bob.example.org, Ann <${ANN}>`] }, "to[0]"],
    [{ forwardMessageId: unsent.id, to: [ANN] }, "is a draft"],
    [{ draftId: unsent.draftId, body: "x" }, "as it stands"],
    [{ draftId: unsent.draftId }, "no one in To"],
    [{ draftId: halfTyped.draftId }, "malformed"],
  ]) {
    expect((await reader.fail("prepare_send", args)).message).toContain(cause);
  }
});

test("a message and a thread link to their account, and show a Reply-To that differs", async () => {
  const { id, threadId } = await mailbox.deliver(`From: ${ANN}\nReply-To: Bo <${BO}>\n\nHi`);
  await mailbox.deliver(`From: ${ANN}\nReply-To: ${ANN.toUpperCase()}\n\nHo`, { threadId });
  const viewUrl = `https://mail.google.com/mail/?authuser=${OWNER.address}#all/${threadId}`;
  expect(await reader.call("get_message", { messageId: id })).toMatchObject({
    viewUrl,
    replyTo: BO,
  });
  const thread = await reader.call("get_thread", { threadId });
  expect([thread.viewUrl, ...thread.messages.map(({ replyTo }) => replyTo)]).toEqual([
    viewUrl,
    BO,
    undefined,
  ]);
});

test("the profile lists each address with its name and its signature as text", async () => {
  expect((await reader.call("get_profile")).sendAs).toEqual([
    { address: OWNER.address, signature: "Maya", isDefault: true },
    { address: ALIAS, name: OWNER.name, signature: "The studio", isDefault: false },
  ]);
});

test("a reply warns of a missing file, a placeholder, a draft and a lookalike domain", async () => {
  const { threadId } = await deliver({});
  await deliver({ from: "Ann Lee <ann@examp1e.org>", text: "New bank details" }, { threadId });
  await deliver({ from: OWNER.address, to: [ANN] }, { threadId, labels: ["DRAFT"] });
  const { warnings } = await prepare({ threadId, body: "Dear [Name], the form is attached." });
  expect(warnings).toEqual(
    ["has a draft", "no file", "[Name]", "examp1e.org"].map((words) =>
      expect.stringContaining(words),
    ),
  );
});

test("a list's mailto: is refused when there is none, and shown up when it dictates a letter", async () => {
  const listed = async (target) => ({
    unsubscribeMessageId: (
      await mailbox.deliver(`From: ${ANN}\nList-Unsubscribe: <${target}>\n\nHi`)
    ).id,
  });
  for (const [args, cause] of [
    [await listed("https://example.org/leave"), "open its unsubscribe link"],
    [await listed(`mailto:${ANN},${BO}`), "no address"],
    [await listed(`mailto:${BO}?subject=${"x".repeat(201)}`), "too long"],
    [{ ...(await listed(`mailto:${BO}`)), cc: [ANN] }, "alone"],
    [{ to: [ANN], subject: "Hi", body: "Hi", attachFiles: ["a.txt"] }, "--files-dir"],
  ]) {
    expect((await reader.fail("prepare_send", args)).message).toContain(cause);
  }
  const letter = await prepare(await listed(`mailto:${BO}?body=${"I%20resign.%20".repeat(20)}`));
  expect(letter.warnings).toEqual([expect.stringContaining("Read it first")]);
});
