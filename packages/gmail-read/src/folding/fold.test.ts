import { bodyFromText } from "@triptych-mcp/core/mail/body";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { EarlierText } from "./earlier-text.ts";
import { foldAlone, foldInThread } from "./fold.ts";

const FOLDED = "[quoted text folded]";
const WROTE = "On Tue, 3 Mar 2026 at 09:15, Ann Lee <ann@example.com> wrote:";
const HEADER = "From: Ann Lee <ann@example.com>\nSent: 3 March 2026 09:15\nTo: Bo\nSubject: Plan";

const quote = (text) => text.replace(/^/gm, "> ");
const fold = (text, subject = "Re: Plan") => foldAlone({ text, warnings: [] }, subject);

function foldAfter(messages, text) {
  const earlier = new EarlierText();
  for (const message of messages) earlier.add(message);
  return foldInThread({ text, warnings: [] }, "Re: Plan", earlier);
}

describe("one message", () => {
  test.each([
    WROTE,
    "On Tue, 3 Mar 2026 at 09:15, Ann Lee <\nann@example.com> wrote:",
    "On Mar 3, 2026, at 9:15 AM, Ann Lee\n<ann@example.com>\nwrote:",
    "Am Di., 3. März 2026 um 09:15 Uhr schrieb Ann Lee <ann@example.com>:",
    "Ann Lee <ann@example.com> schrieb am Di., 3. März 2026, 09:15:",
    "Le mar. 3 mars 2026 à 09:15, Ann Lee <ann@example.com> a écrit :",
    "El mar, 3 mar 2026 a las 9:15, Ann Lee (<ann@example.com>) escribió:",
    "Il giorno mar 3 mar 2026 alle ore 09:15 Ann Lee <ann@example.com> ha scritto:",
    "Em ter., 3 de mar. de 2026 às 09:15, Ann Lee <ann@example.com> escreveu:",
    "Op di 3 mrt 2026 om 09:15 schreef Ann Lee <ann@example.com>:",
    "wt., 3 mar 2026 o 09:15 Ann Lee <ann@example.com> napisał(a):",
    "вт, 3 мар. 2026 г. в 09:15, Ann Lee <ann@example.com>:",
    "2026年3月3日(火) 9:15 Ann Lee <ann@example.com>:",
    "Ann Lee <ann@example.com> 于2026年3月3日周二 09:15写道：",
    "2026년 3월 3일 (화) 오전 9:15, Ann Lee <ann@example.com>님이 작성:",
    "בתאריך יום ד׳, 4 במרץ 2026 ב-10:05 מאת Ann Lee <ann@example.com>:",
    "في الأربعاء، 4 مارس 2026 في 10:05 ص تمت كتابة ما يلي بواسطة Ann Lee <ann@example.com>:",
    "ในวันที่ พ. 4 มี.ค. 2026 เวลา 10:05 Ann Lee <ann@example.com> เขียนว่า:",
    "Ann Lee <ann@example.com> escreveu (terça, 3/03/2026 à(s) 09:15):",
    "Ann B. Lee wrote on 3/3/26 9:15 AM:",
    "* Ann van der Lee <ann@example.com> wrote:",
    "Ann Lee via Gardeners <list@example.com> writes:",
    "Ann Lee wrote:",
    "On Tuesday, Ann wrote:",
    "Quoting Ann Lee <ann@example.com>:",
  ])("folds under %s", async (attribution) => {
    expect(await fold(`Fine.\n${attribution}\n\n> Old`)).toBe(`Fine.\n${FOLDED}`);
  });

  test.each([
    HEADER,
    `________________________________\n${HEADER}`,
    `-----Original Message-----\n${HEADER}`,
    HEADER.replaceAll("\n", "\n\n"),
    "Von: Ann Lee\nGesendet: 3. März 2026 09:15\nAn: Bo <bo@example.com>;\nCy <cy@example.com>\nBetreff: Plan",
    "De : Ann Lee\nEnvoyé : 3 mars 2026 09:15\nÀ : Bo\nObjet : Plan",
    "发件人：Ann Lee\n发送时间：2026年3月3日 9:15\n收件人：Bo\n主题：Plan",
    WROTE,
  ])("folds unmarked history under %s", async (header) => {
    expect(await fold(`Fine.\n\n${header}\n\nOld`)).toBe(`Fine.\n\n${FOLDED}`);
  });

  test.each([
    [`${WROTE}\n> Old\n\nFine.`, `${FOLDED}\n\nFine.`],
    [`Fine.\n> ${WROTE}\n>\n> Old`, `Fine.\n${FOLDED}`],
    [`Fine.\n\n${WROTE}\n> Old\n\n-- \nBo`, `Fine.\n\n${FOLDED}\n\n-- \nBo`],
    [`Fine.\n${WROTE}\n> Old\n______\nThe list`, `Fine.\n${FOLDED}\n______\nThe list`],
    [`Fine.\n${WROTE}\n> ---- Forwarded message ----\n> Old`, `Fine.\n${FOLDED}`],
    [
      `On 4 May 2026 I can come at 10:00\n${WROTE}\n> Old`,
      `On 4 May 2026 I can come at 10:00\n${FOLDED}`,
    ],
    [
      `${WROTE}\n> A?\nYes.\n> B?\nNo.\n> Bye\n>\n> --\n> Ann`,
      `${WROTE}\n> A?\nYes.\n> B?\nNo.\n${FOLDED}`,
    ],
  ])("keeps the author's side of %j", async (text, expected) => {
    expect(await fold(text)).toBe(expected);
  });

  test.each([
    `${WROTE}\n> Nothing but a quote`,
    `${WROTE}\n> Tea or coffee?\n\nTea.`,
    `My answers are in red.\n\n${HEADER}\n\nTea? Yes.`,
    `See my comments inline.\n\n${WROTE}\n> Tea? Yes.`,
    `Hi Ann,\n\n${HEADER}\n\nTea?\n\nYes.`,
    `FYI\n\n${HEADER}\n\nNews`,
    `Look.\n\n---------- Forwarded message ---------\n${HEADER}\n\nNews\n\n${WROTE}\n> Old`,
    `Schau.\n\n> Anfang der weitergeleiteten Nachricht:\n>\n${quote(HEADER)}\n>\n> News`,
    "Run this\n\n> npm install\n> npm test",
    "It failed\n>>> DATA\n<<< 550 No such user",
    "See.\n\nAnn wrote on the whiteboard:\n> Pay it",
    "See.\n\nAnn Lee wrote on 3/3/26 9:15 AM:\n\nPay it.\n\nShould we?",
    "Here is what the auditor wrote:\n> Pay it",
    "On 3 March 2026 the landlord wrote:\n\nPay it.\n\nShould we?",
    "Your trip\n\nFrom: Oslo\nTo: Bergen\nDate: 3 March 2026\n\nSeat 4",
    "Loaded.\n\nSent from the warehouse\n\nBest regards\nP.S. Gate 7",
  ])("leaves %j whole", async (text) => {
    expect(await fold(text)).toBe(text);
  });

  test.each([
    ["Rent", `Vaata.\n\n------ Edastatud kiri ------\n${HEADER}\n\nNews`],
    ["CAUTION OUTSIDE MAIL - FW: Rent", `Thoughts?\n\n${HEADER}\n\nNews`],
    ["Gardeners Digest, Vol 2", `Topics: roses\n\nMessage: 1\n${HEADER}\n\nPrune now.`],
    ["Re: Crash", `Try this.\n\nFrom 0c4f9e1 Mon Sep 17 00:00:00 2001\n${HEADER}\n\nFree it once`],
  ])("mail passed on under %j stays", async (subject, text) => {
    expect(await fold(text, subject)).toBe(text);
  });

  test.each([
    `Hi.\n\n${WROTE}\n[snip]\n> Tea?\n\nYes.`,
    `Hi.\n\n${WROTE}\n  > Tea?\n\nYes.`,
    `Hi.\n\n${WROTE}\n| Tea?\n\nYes.`,
    `Hi.\n\n${WROTE}\n\n    Tea?\n\nYes.`,
    `Hi.\n\n---- Original Message ----\n${WROTE}\n> Tea?\n\nYes.`,
    `Hi.\n\n${HEADER}\n\nTea? [Bo] Yes.`,
    `Odpowiedzi są poniżej.\n\n${HEADER}\n\nHerbata? Tak.`,
    `下記に回答します。\n\n${WROTE}\n> お茶は？はい。`,
  ])("the answer in %j stays without a thread to compare with", async (text) => {
    expect(await fold(text)).toBe(text);
  });

  test.each([
    "Web form\n\nFrom: cy@example.com\nDate: 3 March 2026\nSubject: Price\n\nHow much?",
    "MEMO\n\nTo: Staff\nFrom: Cy\nDate: 3 March 2026\nSubject: Keys\nCc: Bo\n\nReturn them.",
    `Your photo has a new comment.\n\n${WROTE}\n> Lovely light.`,
  ])("outside a reply, %j is no history", async (text) => {
    expect(await fold(text, "Notice")).toBe(text);
  });

  test("a marked quote under an attribution folds without asking for the thread", async () => {
    const load = vi.fn();
    const body = { text: `Fine.\n${WROTE}\n> Old`, warnings: [] };
    expect(await foldAlone(body, "Re: Plan", load)).toBe(`Fine.\n${FOLDED}`);
    expect(load).not.toHaveBeenCalled();
  });

  test("in Outlook the subject tells a forward from a reply to one", async () => {
    const text = `Thoughts?\n\n${HEADER}\n\nNews`;
    for (const subject of ["FW: Plan", "[EXT] WG: Plan", "TR : Plan", "转发：Plan", "Plan (fwd)"]) {
      expect(await fold(text, subject)).toBe(text);
    }
    expect(await fold(text, "RE: FW: Plan")).toBe(`Thoughts?\n\n${FOLDED}`);
  });

  test.each([
    [
      "Gmail",
      `<div class="gmail_quote"><div class="gmail_attr">@<br></div><blockquote>Old</blockquote></div>`,
    ],
    [
      "Apple Mail",
      `<blockquote type="cite">@<br><br></blockquote><blockquote type="cite">Old</blockquote>`,
    ],
    [
      "Thunderbird",
      `<div class="moz-cite-prefix">@<br></div><blockquote type="cite"><pre>Old</pre></blockquote>`,
    ],
    ["Yahoo", `<div class="yahoo_quoted"><div>@</div><div>Old</div></div>`],
  ])("folds the HTML of %s", async (_, markup) => {
    const html = `<p>Fine.</p>${markup.replace("@", WROTE.replace("<", "&lt;"))}<div>-- <br>Bo</div>`;
    const body = await bodyFromText({ html }, {});
    expect(await foldAlone(body, "Re: Plan")).toBe(`Fine.\n\n${FOLDED}\n\n--\nBo`);
  });
});

describe("in a thread", () => {
  const FIRST =
    "Hi Bo,\n\nWe will not pay the 1,200 that the printer asks for.\n\nCan you call them today?\n\nAnn";

  test("wrapping, emphasis and link rendering make no difference", () => {
    const first = "Please read the plan (https://example.com/p) before our meeting on Friday.\nAnn";
    const quoted =
      "> Please *read* the plan\n> <https://example.com/p> before our\n> meeting on Friday.\n> Ann";
    expect(foldAfter([first], `Done.\n\n${WROTE}\n${quoted}`)).toBe(`Done.\n\n${FOLDED}`);
  });

  test("a quote folds under an unknown attribution, but not when the author cites it", () => {
    expect(foldAfter([FIRST], `Done.\n\nour Ann wrote:\n${quote(FIRST)}`)).toBe(
      `Done.\n\nour Ann wrote:\n${FOLDED}`,
    );
    const cited = "I object to this:\n> We will not pay the 1,200 that the printer asks for.";
    expect(foldAfter([FIRST], cited)).toBe(cited);
  });

  test("short messages fold, under any intro", () => {
    const second = `OK\n\n${WROTE}\n> Tea?`;
    expect(foldAfter(["Tea?", second], `Good.\n\n${HEADER}\n\nOK\n\n${HEADER}\n\nTea?`)).toBe(
      `Good.\n\n${FOLDED}`,
    );
  });

  test("history that the thread lacks stays, with its header", () => {
    const text = `Adding Cy.\n\n${HEADER}\n\nA message that Cy never got.\n\n${HEADER}\n\n${FIRST}`;
    expect(foldAfter([], text)).toBe(text);
    expect(foldAfter([FIRST], text)).toBe(
      `Adding Cy.\n\n${HEADER}\n\nA message that Cy never got.\n\n${FOLDED}`,
    );
  });

  test.each(["Yes", "👍", "https://example.com/call", "Hi Bo,"])(
    "the answer %s inside unmarked history stays, under its question",
    (answer) => {
      const text = `Hi\n\n${HEADER}\n\n${FIRST.replace("today?", `today?\n${answer}`)}`;
      expect(foldAfter(["Yes", FIRST], text)).toBe(
        `Hi\n\n${FOLDED}\nCan you call them today?\n${answer}\n\n${FOLDED}`,
      );
    },
  );

  test.each([
    ["1,200", "1,900", "1,900"],
    ["will not pay", "will pay", "will pay"],
    ["will not pay", "will\npay", "pay the 1,200"],
    ["today?", "today? Did so.", "Did so."],
    ["printer", "printer <https://evil.example/>", "evil.example"],
  ])("a quote where %j became %j stays", (from, to, kept) => {
    expect(
      foldAfter([FIRST], `As you said.\n\n${WROTE}\n${quote(FIRST.replace(from, to))}`),
    ).toContain(kept);
  });

  test("inline answers keep the lines that they answer", () => {
    const text = `${WROTE}\n${quote(FIRST.replace("\n\nCan you call them today?\n\nAnn", ""))}\n\nAgreed.\n\n> Can you call them today?\n> Ann`;
    expect(foldAfter([FIRST], text)).toBe(
      `${FOLDED}\n> We will not pay the 1,200 that the printer asks for.\n\nAgreed.\n\n${FOLDED}`,
    );
  });

  const sentences = fc.array(fc.lorem({ mode: "sentences", maxCount: 2 }), {
    minLength: 1,
    maxLength: 4,
  });
  const style = fc.record({
    sentences,
    width: fc.integer({ min: 40, max: 90 }),
    outlook: fc.boolean(),
  });
  const wrap = (text, width) =>
    text.replace(new RegExp(`(?=.{${width + 1}})(.{20,${width}}) `, "g"), "$1\n");

  test("in any chain, each message comes to its own words", () => {
    fc.assert(
      fc.property(fc.array(style, { minLength: 2, maxLength: 6 }), (messages) => {
        const earlier = new EarlierText();
        let history = "";
        for (const { sentences, width, outlook } of messages) {
          const own = sentences.join("\n\n");
          const old = wrap(history, width);
          const text = history
            ? `${own}\n\n${outlook ? `${HEADER}\n\n${old}` : `${WROTE}\n${quote(old)}`}`
            : own;
          expect(foldInThread({ text, warnings: [] }, "Re: Plan", earlier)).toBe(
            history ? `${own}\n\n${FOLDED}` : own,
          );
          earlier.add(text);
          history = text;
        }
      }),
    );
  });

  test("a new word put anywhere in the quoted text survives", () => {
    fc.assert(
      fc.property(style, fc.nat(), ({ sentences, width, outlook }, place) => {
        const first = sentences.join("\n\n");
        const words = wrap(first, width).split(" ");
        const edited = words.toSpliced(place % (words.length + 1), 0, "ZEBRA").join(" ");
        const history = outlook ? `${HEADER}\n\n${edited}` : `${WROTE}\n${quote(edited)}`;
        expect(foldAfter([first], `Hi\n\n${history}`)).toContain("ZEBRA");
      }),
    );
  });
});
