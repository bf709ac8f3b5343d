import { randomBytes } from "node:crypto";
import { linkSync, mkdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

// `parsed` is each message's MIME as mailparser reads it, which shares no code with the servers.

const [ALIAS] = OWNER.aliases;
const [ANN, BO, CY] = ["ann", "bo", "cy"].map((name) => `${name}@example.org`);
const addresses = (field) => field?.value.map(({ address }) => address) ?? [];

async function setUp() {
  const rig = await testRig();
  const { mailbox } = rig.sandbox;
  mailbox.sendAs.set(OWNER.address, { signature: "<b>Maya</b>" });
  mailbox.sendAs.set(ALIAS, { signature: "The *studio*" });
  const files = join(rig.home, "files");
  mkdirSync(files);
  const names = [
    "--default-from",
    `Maya L <${OWNER.address}>`,
    "--from",
    `Studio, Inc. <${ALIAS}>`,
  ];
  const [reader, writer, sender] = await Promise.all([
    rig.connect("gmail-read", { flags: ["--files-dir", files] }),
    rig.connect("gmail-write", { flags: ["--save-dir", files] }),
    rig.connect("gmail-send", { flags: [...names, "--files-dir", files] }),
  ]);
  return { rig, files, mailbox, reader, writer, sender };
}

test("two calls reply to all but one in a long thread, from its alias, signed and quoted", async () => {
  const { mailbox, reader, sender } = await setUp();
  let threadId;
  let text = "";
  for (let turn = 1; turn <= 27; turn++) {
    const history = `\n\nOn Mon, Mar 2, 2026 at 9:00 AM Ann <${ANN}> wrote:\n${text.replace(/^/gm, "> ")}`;
    text = `Turn ${turn}: **5*3*2**${turn > 1 ? history : ""}`;
    const spec = { from: `Ann <${ANN}>`, to: [ALIAS, BO], cc: [CY], subject: "Re: Plans", text };
    ({ threadId } = await mailbox.deliver(
      { ...spec, messageId: `<${turn}@example.org>` },
      { threadId },
    ));
  }

  const request = {
    threadId,
    replyAll: true,
    without: [BO],
    body: "**Agreed.**",
    bodyFormat: "markdown",
  };
  await sender.call("send_email", (await reader.call("prepare_send", request)).arguments);

  // A model that starts the job again gets the same message, and not one that quotes the first.
  const again = await reader.call("prepare_send", request);
  expect(again.warnings).toEqual([expect.stringContaining("same words")]);
  expect((await sender.fail("send_email", again.arguments)).category).toBe("duplicate_send");

  const [{ parsed, threadId: landedIn }] = mailbox.sent();
  expect([landedIn, parsed.inReplyTo, parsed.subject]).toEqual([
    threadId,
    "<27@example.org>",
    "Re: Plans",
  ]);
  expect(parsed.from.value).toEqual([{ name: "Studio, Inc.", address: ALIAS }]);
  expect([addresses(parsed.to), addresses(parsed.cc)]).toEqual([[ANN], [CY]]);
  expect(parsed.text).toMatch(
    /^\*\*Agreed\.\*\*\n\n-- \nThe \*studio\*\n\nOn .* Ann <ann@example.org> wrote:\n> Turn 27: \S+$/,
  );
  expect(parsed.html).toMatch(
    /<strong>Agreed.*gmail_signature.*The \*studio\*.*gmail_attr.*<blockquote.*Turn 27: \*\*5\*3\*2\*\*/s,
  );
});

test("three calls forward a message with its files, also when their names are taken", async () => {
  const { mailbox, reader, writer, sender } = await setUp();
  for (const month of ["May", "June"]) {
    const attachments = ["año.pdf", "scan.png"].map((filename) => ({
      filename,
      content: randomBytes(3000),
    }));
    const { id } = await mailbox.deliver({
      from: `Ann <${ANN}>`,
      subject: month,
      text: "Pay <soon>",
      attachments,
    });

    const prepared = await reader.call("prepare_send", {
      forwardMessageId: id,
      to: [BO],
      body: "FYI",
    });
    expect((await sender.fail("send_email", prepared.arguments)).message).toContain(
      "save_attachments",
    );
    await writer.call("save_attachments", prepared.save);
    await sender.call("send_email", prepared.arguments);

    const { parsed } = mailbox.sent().at(-1);
    expect([parsed.subject, parsed.from.value[0].name]).toEqual([`Fwd: ${month}`, "Maya L"]);
    expect(parsed.text).toMatch(
      /^FYI\n\n-- \nMaya\n\n-{10} Forwarded message -{9}\nFrom: Ann .*\n\nPay <soon>$/s,
    );
    expect(parsed.html).toMatch(/gmail_sendername[^>]*>Ann<.*Pay &lt;soon&gt;/);
    expect(parsed.attachments).toMatchObject(attachments);
  }
});

test("three calls send a draft that was reworded twice, and discard it", async () => {
  const { mailbox, reader, writer, sender } = await setUp();
  const parent = await mailbox.deliver({
    from: ANN,
    to: [ALIAS],
    subject: "Plans",
    text: "Shall *we*?",
  });
  let draft = await writer.call("create_draft", {
    replyToMessageId: parent.id,
    body: "No.",
    includeSignature: true,
  });
  for (const edit of [{ body: "Perhaps." }, { body: "**Yes.**", bodyFormat: "markdown" }]) {
    draft = await writer.call("update_draft", {
      draftId: draft.id,
      expectedMessageId: draft.messageId,
      ...edit,
    });
  }

  const prepared = await reader.call("prepare_send", { draftId: draft.id });
  await sender.call("send_email", prepared.arguments);
  await writer.call("trash_message", prepared.discard);

  const [{ parsed, threadId }] = mailbox.sent();
  expect([threadId, parsed.inReplyTo]).toEqual([parent.threadId, parent.parsed.messageId]);
  expect([addresses(parsed.from), addresses(parsed.to)]).toEqual([[ALIAS], [ANN]]);
  expect(parsed.text).toMatch(
    /^\*\*Yes\.\*\*\n\n-- \nThe \*studio\*\n\nOn .* wrote:\n> Shall \*we\*\?$/,
  );
  expect(parsed.html).toMatch(/<strong>Yes.*gmail_signature.*<blockquote.*Shall \*we\*/s);
  expect((await reader.call("list_drafts")).drafts).toEqual([]);
});

test("two calls leave a list, from the address that is on it, and no link is opened", async () => {
  const { rig, mailbox, reader, sender } = await setUp();
  const mailto = `mailto:leave+7@list.example?subject=leave%20a+b&cc=${BO}&bcc=${CY}`;
  const { id } = await mailbox.deliver(
    `From: news@list.example\nTo: ${ALIAS}\nList-Unsubscribe: <https://list.example/u>, <${mailto}>\n\nNews`,
  );

  const prepared = await reader.call("prepare_send", { unsubscribeMessageId: id });
  await sender.call("send_email", prepared.arguments);

  expect(prepared.warnings).toBeUndefined();
  const [{ parsed }] = mailbox.sent();
  expect([parsed.from, parsed.to, parsed.cc, parsed.bcc].map(addresses)).toEqual([
    [ALIAS],
    ["leave+7@list.example"],
    [],
    [],
  ]);
  expect(parsed).toMatchObject({ subject: "leave a+b", text: "unsubscribe" });
  expect(parsed.html).toBeFalsy();
  expect(new Set(rig.sandbox.requests.map(({ host }) => host))).toEqual(
    new Set(["gmail.googleapis.com"]),
  );
});

test("three calls answer with a file whose name is half remembered", async () => {
  const { rig, files, mailbox, reader, sender } = await setUp();
  const [filename, content] = ["Résumé-Maya_v3.pdf", randomBytes(3000)];
  writeFileSync(join(files, filename), content);
  writeFileSync(join(files, "plan.txt"), "Plan");
  utimesSync(join(files, filename), 1, 1);
  const { threadId } = await mailbox.deliver({ from: ANN, subject: "CV", text: "Send it?" });

  const found = await reader.call("list_files", { find: "maya resume" });
  expect(found).toEqual({ files: [{ filename, size: 3000 }] });
  const request = { threadId, body: "It is attached.", attachFiles: [filename] };
  const prepared = await reader.call("prepare_send", request);
  await sender.call("send_email", prepared.arguments);

  expect(Object.keys(prepared)).toEqual(["arguments"]);
  expect(mailbox.sent()).toMatchObject([
    { threadId, parsed: { attachments: [{ filename, content }] } },
  ]);

  // What the sender would refuse is neither listed nor prepared.
  for (const name of ["linked", "twice"]) writeFileSync(join(rig.home, name), "Private");
  symlinkSync(join(rig.home, "linked"), join(files, "link.txt"));
  linkSync(join(rig.home, "twice"), join(files, "twice.txt"));
  mkdirSync(join(files, "folder"));
  writeFileSync(join(files, "token.txt"), JSON.stringify({ refresh_token: "x" }));
  writeFileSync(join(files, ".DS_Store"), "");
  expect(await reader.call("list_files", { find: "curriculum" })).toMatchObject({
    files: [{ filename: "plan.txt" }, { filename }],
    note: expect.stringContaining("all the files"),
  });
  for (const name of ["link.txt", "twice.txt", "folder", "token.txt", "../linked", "cv.pdf"]) {
    const { message } = await reader.fail("prepare_send", { ...request, attachFiles: [name] });
    expect(message).toContain("attachFiles");
  }
});

test("a draft that is read and written back keeps a signature that has a heading", async () => {
  const { mailbox, reader, writer } = await setUp();
  mailbox.sendAs.set(OWNER.address, { signature: "<h3>Maya</h3>" });
  const draft = await writer.call("create_draft", { body: "One", includeSignature: true });
  const { plaintextBody } = await reader.call("get_draft", { draftId: draft.id });
  const { messageId } = await writer.call("update_draft", {
    draftId: draft.id,
    expectedMessageId: draft.messageId,
    body: plaintextBody.replace("One", "Two"),
  });
  expect(mailbox.message(messageId).parsed).toMatchObject({
    text: "Two\n\n-- \nMaya",
    html: expect.stringContaining("<h3>Maya</h3>"),
  });
});
