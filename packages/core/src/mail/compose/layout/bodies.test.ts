import { expect, test } from "vitest";
import { htmlTwin, joinBodies, layOut, splitBodies } from "./bodies.ts";
import { signatureBodies, typedSignature } from "./signature.ts";
import { splitText } from "./text.ts";

const SIGNATURE = "-- \nOlive *Ash*";
const QUOTE =
  "On Sun, Mar 1, 2026 at 6:30 PM Ann <ann@example.com> wrote:\n> Shall we?\n>\n> > Or not";
const FORWARD = `---------- Forwarded message ---------\nFrom: Ann <ann@example.com>\n\nHi\n\n-- \nAnn\n\n${QUOTE}`;
const WRAPPED = "On Sun, Mar 1, 2026 at 6:30 PM Ann Lee <\nann@example.com> wrote:\n\n> Shall we?";
const GERMAN = "Am So., 1. März 2026 um 18:30 Uhr schrieb Ann <ann@example.com>:\n> Gut?";

test.each([
  { words: "Yes." },
  { words: "Yes.", signature: SIGNATURE, history: QUOTE },
  { words: "See below.", signature: SIGNATURE, history: FORWARD },
  { words: "Yes.", history: WRAPPED, signature: SIGNATURE, signsLast: true },
  { words: `Yes.\n\n${WRAPPED}`, signature: SIGNATURE, history: QUOTE },
  ...[
    GERMAN.replace("<", "<\n"),
    "Am 01.03.26 um 18:30 schrieb Ann:\n> Gut?",
    "Le 1 mars 2026 à 18:30, Ann <ann@example.com> a\nécrit\u00a0:\n> Bon ?",
    "Ann <ann@example.com> 于2026年3月1日周日 18:30写道：\n\n> 好吗",
    "> On Mar 1, 2026, at 18:30, Ann wrote:\n>\n> Shall we?",
    "Begin forwarded message:\n\n> From: Ann\n>\n> Hi",
    `-----Original Message-----\nFrom: Ann\n\nHi\n\n${SIGNATURE}`,
    "---------- Weitergeleitete Nachricht ---------\nVon: Ann\n\nHallo",
    `${"_".repeat(32)}\nFrom: Ann\nSent: Sunday\nSubject: Plans\n\nHi`,
  ].map((history) => ({ words: "Yes.", history })),
  { words: "From: Oslo\nDate: Sunday\nTo: Bergen" },
  { words: "One\n--\nThe second point is the price.\n\nOlive" },
  { words: "Thanks", signature: "--\nOlive Ash, Ash and Sons Ltd." },
  { words: "Ja.", history: GERMAN },
  { words: "One\n--\nTwo", signature: SIGNATURE },
  { words: "```\nnever closed", signature: SIGNATURE },
  { words: "The rule says:\n> Pay first." },
  { words: "Write to Ann <ann@example.com> and use this wording for it:\n> We agree." },
  { words: "Yes.", history: "Ann <ann@example.com> writes:\n> Shall we?" },
  { words: `${QUOTE}\n\nWe shall.` },
])("a body splits into its pieces (%#)", (pieces) => {
  const body = Object.values({ ...pieces, signsLast: "" })
    .join("\n\n")
    .trimEnd();
  expect(splitText(body)).toEqual(pieces);
  expect(splitText(body.replaceAll("\n", "\r\n"))).toEqual(pieces);
});

const HOSTILE = "**b** [x](https://evil.example) <i>y</i> `c`";

test.each([
  `On Sun, Mar 1, 2026 ${HOSTILE} <a@example.com> wrote:\n> ${HOSTILE}\n> # ${HOSTILE}`,
  `On Sun, Mar 1, 2026 Ann wrote:\n> ${HOSTILE}\n\nP.S. Later.`,
  `> ${HOSTILE}`,
  `-- \n${HOSTILE}`,
  `---------- Forwarded message ---------\nFrom: ${HOSTILE} <a@example.com>\nSubject: ${HOSTILE}\n\n${HOSTILE}\n-- \n${QUOTE}\n\n${HOSTILE}`,
])("other people's words are never markup (%#)", async (below) => {
  for (const format of ["text", "markdown"]) {
    const html = await htmlTwin(`Yes.\n\n${below}`, format);
    expect(html).not.toMatch(/<(a|i|code|h1)\b|<strong>/);
    expect(html.split("**b** [x](https://evil.example) &lt;i&gt;")).toHaveLength(
      below.split(HOSTILE).length,
    );
  }
});

test("the author's last line is no part of a whole attribution below it", () => {
  const words = "Send 3 to Bo <bo@example.com>";
  expect(splitText(`${words}\n${GERMAN}`)).toEqual({ words, history: GERMAN });
});

test.each([
  ["See https://example.com/a?b=1&c=2.", "https://example.com/a?b=1&amp;c=2"],
  ["(https://example.com/wiki/Köln_(Stadt)), or not?", "https://example.com/wiki/Köln_(Stadt)"],
  ["Is it 'www.example.com/a_b_'?", "www.example.com/a_b_"],
  ["**https://example.com:8443/#a**—today", "https://example.com:8443/#a"],
  ["https://example.com/a를 보세요", "https://example.com/a"],
  ["見てhttps://example.com/wiki/東京。", "https://example.com/wiki/東京"],
  ["[https://example.com](https://example.com)", "https://example.com"],
  ["https://bank.example@other.example, ann@www.example.com, www.ow and https://", undefined],
])("in %j, the link is %s", async (body, address) => {
  for (const format of ["text", "markdown"]) {
    const links = (await htmlTwin(body, format)).match(/<a .*?<\/a>/g) ?? [];
    const href = address?.replace(/^www/, "http://www");
    expect([...new Set(links)]).toEqual(address ? [`<a href="${href}">${address}</a>`] : []);
  }
});

test("a twin is in Gmail's markup, and each paragraph has its direction", async () => {
  expect(
    await htmlTwin(`שלום\n050-1234\nHello\n\n  a\tb\n\n${SIGNATURE}\n\n${QUOTE}`, "text"),
  ).toMatch(
    new RegExp(
      [
        '^<div dir="rtl">שלום<br>050-1234</div><div dir="ltr">Hello</div><div><br></div>',
        'pre-wrap">&nbsp;&nbsp;a\tb<',
        '<span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature"',
        '<div class="gmail_quote"><div dir="ltr" class="gmail_attr">On Sun',
        "<blockquote.*Shall we.*<blockquote.*Or not",
      ].join(".*"),
    ),
  );
});

test.each([QUOTE, FORWARD])("what is written splits again, in both forms (%#)", async (history) => {
  const pieces = await layOut(`**Yes.**\n\n${SIGNATURE}\n\n${history}`, "text");
  expect(await splitBodies(joinBodies(pieces))).toEqual({
    ...pieces,
    hasAnswersInHistory: false,
    isRebuilt: false,
  });
});

const gmailQuote = (inside) =>
  `<div class="gmail_quote gmail_quote_container"><div dir="ltr" class="gmail_attr">On Sun, Mar 1, 2026 Ann wrote:<br></div>${inside}</div>`;
const BLOCKQUOTE = '<blockquote class="gmail_quote">Shall we?</blockquote>';

test("a draft from Gmail's editor splits into balanced pieces, with or without its text", async () => {
  const signature = '<div dir="ltr" class="gmail_signature">Olive</div>';
  const html = `<div dir="ltr"><div><b>Yes.</b></div><div><br clear="all"></div>${signature}</div><br>${gmailQuote(BLOCKQUOTE)}`;
  const history = "On Sun, Mar 1, 2026 Ann wrote:\n\n> Shall we?";
  for (const text of [undefined, `*Yes.*\n\nOlive\n\n${history}`]) {
    expect(await splitBodies({ text, html })).toMatchObject({
      words: { text: "Yes.", html: '<div dir="ltr"><div><b>Yes.</b></div></div>' },
      signature: { text: "Olive", html: `<div dir="ltr">${signature}</div>` },
      history: { text: history, html: gmailQuote(BLOCKQUOTE) },
      hasAnswersInHistory: false,
    });
  }
});

const OUTLOOK = "<b>From:</b> Ann<br><b>Sent:</b> Sunday";

test.each([
  [
    "Gmail, signed below the quote",
    `Yes.${gmailQuote('<blockquote><p class="gmail_signature">Ann</p></blockquote>')}<p class="gmail_signature">Olive</p>`,
    {
      signature: { text: "Olive" },
      history: { text: expect.stringMatching(/> Ann$/) },
      signsLast: true,
    },
  ],
  [
    "Gmail on Android",
    'Yes.<div data-smartmail="gmail_signature">Olive</div>',
    { signature: { text: "Olive" } },
  ],
  [
    "Gmail with a bare mark",
    'Yes.<br>-- <br><div class="gmail_signature">Olive</div>',
    { signature: { text: "--\nOlive" } },
  ],
  [
    "Outlook on a phone",
    `Yes.<hr><div id="divRplyFwdMsg">${OUTLOOK}</div><blockquote>Old</blockquote><p id="Signature">Ann</p>`,
    { signature: undefined, history: { html: expect.stringMatching(/^<hr>/) } },
  ],
  [
    "Outlook on a desktop",
    `Yes.<div style="border:none;border-top:solid #E1E1E1 1.0pt">${OUTLOOK}</div>Hi`,
    { history: { text: expect.stringMatching(/^From.*Hi$/s) } },
  ],
])("a draft from %s splits", async (_, html, pieces) => {
  expect(await splitBodies({ html })).toMatchObject({
    words: { html: "Yes." },
    hasAnswersInHistory: false,
    ...pieces,
  });
});

test("answers between quoted lines are noticed", async () => {
  const html = `<div>See below.</div>${gmailQuote(`${BLOCKQUOTE}<div>At six.</div>${BLOCKQUOTE}`)}`;
  expect(await splitBodies({ html })).toMatchObject({ hasAnswersInHistory: true });
});

test.each([
  ["iPhone שלי לא עובד היום.", "rtl"],
  ["שלום John Smith,", "rtl"],
  ["The word שלום means peace.", "ltr"],
  ["On Monday אבי בן דוד הלוי כהן <a@example.org> wrote:\n> Hi", "ltr"],
])("%j runs %s", async (body, direction) => {
  for (const format of ["text", "markdown"]) {
    expect(/dir="(\w+)"/.exec(await htmlTwin(body, format))[1]).toBe(direction);
  }
});

test("Gmail's signature gets one mark, and an empty one is none", async () => {
  expect((await signatureBodies("<div>--</div><b>Olive</b>")).text).toBe("-- \nOlive");
  expect(await signatureBodies("<div><br></div>")).toBeUndefined();
});

test.each([
  [
    '<table><tr><td><img alt="Acme logo"></td><td>Olive<br>Buyer</td></tr><tr><td>Tel:</td><td><a href="tel:+15550100">555 0100</a></td></tr></table>',
    "-- \nOlive\nBuyer\nTel: 555 0100",
  ],
  [
    'Olive<br><a href="https://a.example/"><img></a> <a href="https://b.example/"><img alt="Book a call"></a>',
    "-- \nOlive\nBook a call (https://b.example/)",
  ],
  ['<a href="https://a.example/"><img></a><img alt="Acme">', undefined],
])("the signature %s is typed as %j", async (html, text) => {
  expect(await typedSignature(html)).toBe(text);
});
