import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { describe, expect, test } from "vitest";

const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

async function setUp(launch = {}) {
  const rig = await testRig();
  const files = join(rig.home, "files");
  await mkdir(files);
  const writer = await rig.connect("gmail-write", { flags: ["--files-dir", files], ...launch });
  const { mailbox } = rig.sandbox;
  async function draft(args) {
    const result = await writer.call("create_draft", args);
    return { result, ...mailbox.draft(result.id) };
  }
  return { sandbox: rig.sandbox, mailbox, writer, files, draft };
}

describe.each(UPSTREAMS)("over %s", (upstream) => {
  test("a long paragraph stays one line and has an HTML twin, and nothing is sent", async () => {
    const { mailbox, draft } = await setUp({ upstream });
    const body = `${"word ".repeat(99)}<b>&`;
    const { result, parsed } = await draft({
      to: '["ana@example.com"]',
      cc: "bo@example.com",
      bcc: null,
      subject: "Hi",
      body,
    });
    expect([parsed.to.text, parsed.cc.text, parsed.text.trim()]).toEqual([
      "ana@example.com",
      "bo@example.com",
      body,
    ]);
    expect(parsed.html).toContain("&lt;b&gt;&amp;");
    expect(result).toMatchObject({
      viewUrl: expect.stringContaining("mail.google.com"),
      note: expect.stringContaining("Nothing was sent"),
    });
    expect(mailbox.sent()).toEqual([]);
  });

  test("a reply lands in its thread, quotes its parent, and returns none of it", async () => {
    const { mailbox, draft } = await setUp({ upstream });
    const parent = await mailbox.deliver({
      from: "ana@example.com",
      subject: "Plans",
      text: "Shall we?",
    });
    const { result, parsed, threadId } = await draft({ replyToMessageId: parent.id, body: "Yes." });
    expect([threadId, parsed.to.text, parsed.subject]).toEqual([
      parent.threadId,
      "ana@example.com",
      "Re: Plans",
    ]);
    expect(parsed.text).toMatch(/^Yes\..*> Shall we\?/s);
    expect(JSON.stringify(result)).not.toMatch(/ana@|Plans|Shall/);
  });

  test("Markdown gets a twin without images or raw HTML", async () => {
    const { draft } = await setUp({ upstream });
    const body = '**Hi** ![x](https://example.com/p.png) <img src="https://example.com/q.png">';
    const { parsed } = await draft({ body, bodyFormat: "markdown" });
    expect(parsed.html).toContain("<strong>Hi</strong>");
    expect(parsed.html).not.toContain("<img");
  });

  test("files come inline or from the folder, under their own names", async () => {
    const { files, draft } = await setUp({ upstream });
    writeFileSync(join(files, "año-fiscal.txt"), "2026");
    const inline = { filename: "all.bin", content: EVERY_BYTE.toString("base64") };
    const { parsed } = await draft({
      body: "See",
      attachments: [{ filename: "año-fiscal.txt" }, inline],
    });
    expect(parsed.attachments).toMatchObject([
      { filename: "año-fiscal.txt", contentType: "text/plain", content: Buffer.from("2026") },
      { filename: "all.bin", content: EVERY_BYTE },
    ]);
  });
});

test("a forward carries every byte of 20 MB in one request, and no tracking pixel", async () => {
  const { sandbox, mailbox, draft } = await setUp();
  const large = randomBytes(20 * 2 ** 20);
  const { id } = await mailbox.deliver({
    from: "ana@example.com",
    subject: "Invoice",
    html: '<p>Pay &lt;soon&gt;</p><img src="https://example.com/pixel.gif" width="1" height="1">',
    attachments: [
      { filename: "scan.bin", content: large },
      { content: EVERY_BYTE, contentType: "application/octet-stream" },
    ],
  });
  const { parsed } = await draft({
    forwardMessageId: id,
    to: "Bo Ek <bo@example.com>",
    body: "FYI",
  });

  expect([parsed.subject, parsed.to.value]).toEqual([
    "Fwd: Invoice",
    [{ name: "Bo Ek", address: "bo@example.com" }],
  ]);
  expect(parsed.text).toMatch(/^FYI.*Forwarded message.*From: <ana@example.com>.*Pay <soon>/s);
  expect(parsed.html).not.toMatch(/<img|<soon>/);
  expect(
    parsed.attachments.map(({ content }, index) => content.equals([large, EVERY_BYTE][index])),
  ).toEqual([true, true]);
  expect(sandbox.requests.filter(({ method }) => method !== "GET").map(({ url }) => url)).toEqual([
    expect.stringMatching(/^\/upload\//),
  ]);
});

test("recipients given for a reply stand, and are not repeated", async () => {
  const { mailbox, draft } = await setUp();
  const { id } = await mailbox.deliver({
    from: "ana@example.com",
    cc: ["bo@example.com", "cy@example.com"],
    text: "Hi",
  });
  const { parsed } = await draft({
    replyToMessageId: id,
    replyAll: true,
    to: ["bo@example.com"],
    cc: [],
  });
  expect([parsed.to.text, parsed.cc.text]).toEqual([
    "bo@example.com",
    "ana@example.com, cy@example.com",
  ]);
});

test("a reply to an address that cannot be written is saved, and says that it has no recipient", async () => {
  const { mailbox, draft } = await setUp();
  const parent = await mailbox.deliver("From: jörg@example.com\nSubject: Hallo\n\nWie geht's?");
  const { result, parsed } = await draft({ replyToMessageId: parent.id, body: "Gut." });
  expect([parsed.to, parsed.subject]).toEqual([undefined, "Re: Hallo"]);
  expect(result.warning).toMatch(/No recipients.*not ASCII/);
});

test("from must be a verified alias", async () => {
  const { writer, draft } = await setUp();
  expect((await draft({ from: OWNER.aliases[0], body: "Hi" })).parsed.from.value[0].address).toBe(
    OWNER.aliases[0],
  );
  expect(await writer.fail("create_draft", { from: "boss@example.com", body: "Hi" })).toMatchObject(
    { category: "invalid_input" },
  );
});

test("ordinary HTML is kept as it is, with a plain twin", async () => {
  const { draft } = await setUp();
  const htmlBody =
    '<p style="color:red">See <a href="https://example.com/a">this</a></p><!-- note -->';
  const { parsed } = await draft({ htmlBody });
  expect([parsed.html, parsed.text]).toEqual([
    htmlBody,
    expect.stringMatching(/See this.*example\.com\/a/),
  ]);
});

test("bad input is refused without a request, and the connection stays open", async () => {
  const { sandbox, writer } = await setUp();
  const inline = (megabytes) => [
    { filename: "a.bin", content: "A".repeat(Math.ceil((megabytes * 2 ** 20) / 3) * 4) },
  ];
  const remote = [
    '<img src="https://example.com/p.gif">',
    "<IMG SRC=//example.com/p.gif>",
    '<img src="cid:a" srcset="https://example.com/p.gif">',
    '<table background="https://example.com/p.gif">',
    '<p style="background:u&#114;l(https://example.com)">',
    '<p style="background:\\75rl(https://example.com)">',
    '<style>@import "https://example.com/a.css";</style>',
    '<link rel="stylesheet" href="https://example.com/a.css">',
    '<meta http-equiv="refresh" content="0;https://example.com">',
    '<svg><image href="https://example.com/p.gif"/></svg>',
    '<!--[if mso]><img src="https://example.com/p.gif"><![endif]-->',
    '<img src="https://example.com/p.gif',
    "<img src=https://example.com/p.gif ",
    "<style>",
    "Hi<!--",
    `</p a="><p title='"><img src=https://example.com/p.gif>'>`,
  ];
  const calls = [
    ...["\r", "\n", "\0"].flatMap((bad) => [
      { subject: `Hi${bad}Bcc: x@example.com` },
      { to: [`ana@example.com${bad}`] },
      { cc: [`"A${bad}" <ana@example.com>`] },
      { from: `ana@example.com${bad}` },
      { attachments: [{ filename: `a${bad}.txt`, content: "aGk=" }] },
      { attachments: [{ filename: "a.txt", content: "aGk=", mimeType: `text/plain${bad}` }] },
    ]),
    ...remote.map((htmlBody) => ({ htmlBody })),
    {},
    { to: ["Ana"] },
    { to: Array(101).fill("ana@example.com") },
    { to: "ana@example.com, ".repeat(60), cc: "bo@example.com, ".repeat(41) },
    { to: ["ana@example.com bo@example.com"] },
    { attachments: [{ messageId: "a" }] },
    { attachments: [{ messageId: "a", partId: "1", content: "aGk=" }] },
    { replyToMessageId: "../x" },
    { replyToMessageId: "a", forwardMessageId: "b" },
    { attachments: [{ filename: "a.txt", content: "not base64!" }] },
    { attachments: inline(5.1) },
    { attachments: inline(20) },
  ];
  for (const args of calls) {
    const { json } = await writer.answer("create_draft", args);
    expect(json.category, JSON.stringify(args).slice(0, 100)).toBe("invalid_input");
  }
  expect(sandbox.requests).toEqual([]);
  await writer.call("create_draft", { attachments: inline(4.9) });
});

test("text files keep their charset, and an invitation its method", async () => {
  const { mailbox, draft } = await setUp();
  const { id } = await mailbox.deliver({
    text: "Files",
    attachments: [
      {
        filename: "a.csv",
        content: Buffer.from([0xe4, 0xe0]),
        contentType: "text/csv; charset=windows-1251",
      },
      {
        filename: "b.ics",
        content: "BEGIN:VCALENDAR",
        contentType: "text/calendar; method=REQUEST",
      },
    ],
  });
  const added = { filename: "c.txt", content: Buffer.from("año").toString("base64") };
  const { parsed } = await draft({ forwardMessageId: id, attachments: [added] });
  expect(parsed.attachments.map(({ headers }) => headers.get("content-type").params)).toEqual([
    { name: "a.csv", charset: "windows-1251" },
    { name: "b.ics", charset: "utf-8", method: "REQUEST" },
    { name: "c.txt", charset: "utf-8" },
  ]);
});

test("a recipient that would vanish is refused by its place, and a comma in a name is none", async () => {
  const { writer, draft } = await setUp();
  for (const entry of [
    "ana@example.com, bob.example.com",
    "bob.example.com; ana@example.com",
    "bob.example.com, Ana <ana@example.com>",
    "ana@example.com bob.example.com",
    "Ana <ana@example.com> Bob",
    "ana@example.com, Bob",
  ]) {
    const { message } = await writer.fail("create_draft", { to: ["cy@example.com", entry] });
    expect(message, entry).toMatch(/^to\[1\] must/);
  }
  const to = [
    "Lee, Ana <ana@example.com>,",
    '"a.bc, d" <bo@example.com> (work)',
    "Shop.com <s@example.com>",
  ];
  expect((await draft({ to })).parsed.to.value.filter(({ address }) => address)).toHaveLength(3);
});

test("a draft is from its address's name and Reply-To, and links to the right account", async () => {
  const { mailbox, draft } = await setUp();
  mailbox.sendAs.set(OWNER.address, { displayName: "Maya Holt", signature: "<b>Maya</b>" });
  mailbox.sendAs.set("desk@example.org", { displayName: "", replyToAddress: "help@example.org" });
  const { result, parsed } = await draft({ from: "desk@example.org", body: "Hi" });
  expect([parsed.from.value, parsed.replyTo.text]).toEqual([
    [{ name: "Maya Holt", address: "desk@example.org" }],
    "help@example.org",
  ]);
  expect(new URL(result.viewUrl).searchParams.get("authuser")).toBe(OWNER.address);

  expect((await draft({ body: "Hi" })).parsed.text).toBe("Hi");
  for (const body of ["Hi", "Hi\n\n-- \nMaya"]) {
    const signed = (await draft({ body, includeSignature: true })).parsed;
    expect([signed.from.value[0].name, signed.text]).toEqual(["Maya Holt", "Hi\n\n-- \nMaya"]);
    expect(signed.html.match(/class="gmail_signature"/g)).toHaveLength(1);
  }
});

test("text is saved as typed, and Markdown loses no sign", async () => {
  const { draft } = await setUp();
  const body = "5*3*2  **a**\n\n\n--\nOlive";
  const text = (await draft({ body, bodyFormat: "text" })).parsed;
  expect([text.text, text.html]).toEqual([body, expect.stringContaining("**a**")]);
  const { html } = (await draft({ body: "5*3*2\n\nשלום\n--\nOlive", bodyFormat: "markdown" }))
    .parsed;
  expect(html).toMatch(/5\*3\*2.*dir="rtl".*gmail_signature/s);
});

test("HTML without a block tag keeps its lines", async () => {
  const { draft } = await setUp();
  for (const [htmlBody, html] of [
    ["Hi Ann,\n\nThe <b>crates</b> are in.", "Hi Ann,<br><br>The <b>crates</b> are in."],
    [
      'A &amp; <a\nhref="https://example.com">B</a>\r\nC\n',
      'A &amp; <a\nhref="https://example.com">B</a><br>C',
    ],
    ["A<br>\nB\nC", "A<br>\nB<br>C"],
    ["<p>A\nB</p>", "<p>A\nB</p>"],
  ]) {
    expect((await draft({ htmlBody })).parsed.html).toBe(html);
  }
});

test("a cid: picture shows by its file's name, and one that names nothing is refused", async () => {
  const { writer, draft } = await setUp();
  const attachments = [{ filename: "chart.png", content: "aGk=" }];
  const { parsed, raw } = await draft({ htmlBody: '<img src="cid:chart.png">', attachments });
  expect(parsed.attachments).toMatchObject([{ cid: "chart.png", related: true }]);
  expect(raw.toString()).toMatch(/multipart\/related;.*type="text\/html"/);
  const failure = await writer.fail("create_draft", { htmlBody: '<img src="cid:x">', attachments });
  expect(failure.message).toMatch(/names no attachment/);
});

test("received files are attached by their ids, in order and under any name", async () => {
  const { mailbox, writer, draft } = await setUp();
  const { id: messageId } = await mailbox.deliver({
    text: "Files",
    attachments: [{ filename: "año.pdf", content: EVERY_BYTE }],
  });
  const { result, parsed, raw } = await draft({
    attachments: [
      { messageId, partId: "1" },
      { filename: "note.eml", content: btoa("Subject: Hi\n\nThere") },
      { messageId, partId: "1", filename: "copy.pdf" },
    ],
  });
  expect(parsed.attachments).toMatchObject([
    { filename: "año.pdf", content: EVERY_BYTE },
    { filename: "note.eml", contentType: "message/rfc822" },
    { filename: "copy.pdf", content: EVERY_BYTE },
  ]);
  expect(raw.toString()).toMatch(/name="=\?UTF-8\?/i);
  expect(JSON.stringify(result)).not.toContain("año");
  const missing = await writer.fail("create_draft", { attachments: [{ messageId, partId: "7" }] });
  expect(missing.category).toBe("not_found");
});
