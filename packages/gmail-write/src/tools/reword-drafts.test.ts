import { testRig } from "@triptych-mcp/harness/testing";
import { OWNER } from "@triptych-mcp/sandbox";
import { expect, test } from "vitest";

const LINKS = Array.from(
  { length: 30 },
  (_, n) => `<a href="https://example.com/${"p".repeat(150)}${n}">Item ${n}</a>`,
);
const PARENT = {
  from: "Ann <ann@example.com>",
  subject: "Crates",
  html: `<table><tr><td>Bolts</td><td>18.50</td></tr></table><img src="cid:logo"><p>${LINKS.join(" ")}</p>`,
  attachments: [{ filename: "logo.png", content: "PNG", cid: "logo" }],
};

async function setUp() {
  const { sandbox, connect } = await testRig();
  const { mailbox } = sandbox;
  mailbox.sendAs.set(OWNER.address, {
    signature: '<b>Maya</b> <a href="https://example.org/m">Site</a>',
  });
  const [writer, reader] = await Promise.all([connect("gmail-write"), connect("gmail-read")]);
  const handle = (draftId) => {
    const edit = (args) => ({ draftId, expectedMessageId: mailbox.draft(draftId).id, ...args });
    return {
      now: () => mailbox.draft(draftId).parsed,
      read: async () => (await reader.call("get_draft", { draftId })).plaintextBody,
      update: (args) => writer.call("update_draft", edit(args)),
      refusal: async (args) => (await writer.fail("update_draft", edit(args))).message,
    };
  };
  return {
    mailbox,
    create: async (args) => handle((await writer.call("create_draft", args)).id),
    saved: async (mail) => handle((await mailbox.deliver(mail, { labels: ["DRAFT"] })).draftId),
  };
}

test.each(["replyToMessageId", "forwardMessageId"])(
  "rewording a draft made with %s changes only its words",
  async (kind) => {
    const { mailbox, create } = await setUp();
    const { id } = await mailbox.deliver(PARENT);
    const draft = await create({ [kind]: id, body: "First.", includeSignature: true });
    const { text, html, attachments } = draft.now();
    const expectWords = (words) =>
      expect([draft.now().text, draft.now().html, draft.now().attachments.length]).toEqual([
        text.replace("First.", words),
        html.replace("First.", words),
        attachments.length,
      ]);

    await draft.update({ body: "Second." });
    expectWords("Second.");
    await draft.update({ body: (await draft.read()).replace("Second.", "Third.") });
    expectWords("Third.");
    await draft.update({ body: text.replace("First.", "Fourth.") });
    expectWords("Fourth.");
    await draft.update({ find: "Fourth", replaceWith: "Fifth" });
    expectWords("Fifth.");
    expect(await draft.refusal({ body: text.replace("18.50", "") })).toMatch(/differs.*dropQuote/);

    await draft.update({ htmlBody: "<html><h3>Sixth.</h3></html>" });
    expect(draft.now().html).toMatch(/^<html><h3>Sixth\.<\/h3><div>.*<b>Maya.*18\.50/s);
    await draft.update({ dropQuote: true });
    expect([draft.now().text, draft.now().attachments]).toEqual([
      expect.stringMatching(/^Sixth\.\n\n-- \nMaya[^\n]*$/),
      [],
    ]);
    await draft.update({ body: "Last.", dropQuote: true, dropFormatting: true });
    expect(draft.now().text).toBe("Last.");
  },
);

test("a plain body over formatted words is refused, and find changes them in place", async () => {
  const { saved } = await setUp();
  const html =
    '<p>Teh <a href="https://example.com/a">list</a></p><table><tr><td>1</td><td>2</td></tr></table>';
  const draft = await saved({ html });
  const body = (await draft.read()).replace("Teh", "The");
  expect(await draft.refusal({ body })).toMatch(/find.*dropFormatting/);
  await draft.update({ find: "Teh list", replaceWith: "The list" });
  expect([draft.now().html.trim(), draft.now().text]).toEqual([
    html.replace("Teh", "The"),
    expect.stringMatching(/^The list/),
  ]);
  await draft.update({ body, dropFormatting: true });
  expect(draft.now().html).not.toContain("<table");
});

test("a reply that is turned to none of its parent's people loses its quote", async () => {
  const { mailbox, create } = await setUp();
  const [BO, CY] = ["bo@example.com", "cy@example.net"];
  const { id } = await mailbox.deliver({ ...PARENT, cc: BO });
  const draft = await create({ replyToMessageId: id, body: "Yes.", includeSignature: true });
  expect((await draft.update({ to: [CY], cc: [BO] })).warning).toBeUndefined();
  expect(draft.now().text).toContain("Bolts");
  expect((await draft.update({ clear: ["cc"] })).warning).toMatch(/taken out/);
  expect(draft.now().text + draft.now().html).not.toContain("Bolts");
  expect(draft.now().html).toMatch(/Yes.*<b>Maya/);

  const chosen = await create({ replyToMessageId: id, to: [CY], includeQuote: true });
  await chosen.update({ cc: ["di@example.net"] });
  expect(chosen.now().text).toContain("Bolts");
});

test("drafts that others saved keep their quote, and answers inside one are not lost", async () => {
  const { saved } = await setUp();
  const quote = "On Mon, Mar 2, 2026 Ann <ann@example.com> wrote:\n> Are they in?";
  const plain = await saved({
    subject: "Re: Crates",
    to: "ann@example.com",
    text: `No.\n\n${quote}`,
  });
  await plain.update({ body: "Yes.\n\nOn Monday Ann wrote:\n> Are they in?" });
  expect(plain.now().text).toBe(`Yes.\n\n${quote}`);
  expect((await plain.update({ to: ["other@example.net"] })).warning).toMatch(/taken out/);
  expect(plain.now().text).toBe("Yes.");

  const inline = await saved({
    html: '<div>Hi</div><div class="gmail_quote"><div class="gmail_attr">On Mon Ann wrote:</div><blockquote>In?</blockquote><div>Yes.</div><blockquote>Paid?</blockquote></div>',
  });
  expect(await inline.refusal({ body: "Hello" })).toMatch(/answers inside/);
  expect(await inline.refusal({ dropQuote: true })).toMatch(/own words/);
  const unattributed = await saved({ subject: "Re: Crates", text: "No.\n\n> Are they in?" });
  expect(await unattributed.refusal({ body: "Yes." })).toMatch(/own words/);
  expect(await unattributed.refusal({ dropQuote: true })).toMatch(/own words/);
  expect(await unattributed.refusal({ to: ["other@example.net"] })).toMatch(/own words/);

  const rest =
    '<div class="gmail_quote">On Mon Ann wrote:<blockquote>In?</blockquote></div><div><br></div><div class="gmail_signature"><b>Maya</b></div>';
  const signedBelow = await saved({ html: `No.${rest}` });
  await signedBelow.update({ body: "Perhaps." });
  await signedBelow.update({ body: (await signedBelow.read()).replace("Perhaps", "Yes") });
  expect(signedBelow.now().html.trim()).toBe(`<div dir="ltr">Yes.</div><div><br></div>${rest}`);
  await signedBelow.update({ dropQuote: true });
  expect(signedBelow.now().text.trim()).toBe("Yes.\n\nMaya");
});
