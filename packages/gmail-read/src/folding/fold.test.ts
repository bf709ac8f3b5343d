import { bodyFromText } from "@triptych-mcp/core/mail/body";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Folding, mayQuote } from "./fold.ts";

const FOLDED = "[quoted text folded]";
const WROTE = "On Tue, 3 Mar 2026 at 09:15, Ann Lee <ann@example.com> wrote:";
const HEADER = "From: Ann Lee <ann@example.com>\nSent: 3 March 2026 09:15\nTo: Bo\nSubject: Plan";

const quote = (text) => text.replace(/^/gm, "> ");
const ANN = { name: "Ann Lee", address: "ann@example.com" };
const BO = { name: "Bo Ek", address: "bo@example.com" };

/** The folded text of each message. A text alone has no sender, so only its quotes fold. */
function foldAll(mails, read = ({ text }) => text) {
  const messages = mails
    .map((mail) => (typeof mail === "string" ? { text: mail } : mail))
    .map((mail) => ({ subject: "Re: Plan", snippet: mail.text.slice(0, 200), ...mail }));
  const folding = new Folding(messages, async (message) => read(message));
  return messages.map((message) => () => folding.withoutRepeats(message));
}
const foldAfter = (earlier, mail) => foldAll([...earlier, mail]).at(-1)();
const fold = (text, subject = "Re: Plan") => foldAfter(["Old"], { text, subject });

describe("intros", () => {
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
    "вт, 3 бер. 2026 р. о 09:15 Ann Lee <ann@example.com> пише:",
    "3 бер. 2026 р. о 09:15 Ann Lee написав:",
    "3 бер. 2026 р. о 09:15 Ann Lee <ann@example.com> написав(ла):",
    "Ann Lee <ann@example.com> wrote on 03/03/2026 09:15:00 AM:",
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
    "Ann Lee/Acme@ACME\n03/03/2026 09:15 AM\n\nTo\nBo/Acme@ACME\ncc\n\nSubject\nPlan",
    "Ann Lee <ann@example.com>\n03.03.2026 09:15\nAn | Bo\nKopie\nBetreff | Plan",
    "Ann Lee---03/03/2026 09:15:00 AM---Old\n\nFrom:\tAnn Lee/Acme\nTo:\tBo\nDate:\t03/03/2026 09:15 AM\nSubject:\tPlan",
    "-----Ann Lee/Acme wrote: -----\nTo: Bo\nFrom: Ann Lee/Acme\nDate: 03/03/2026 09:15AM\nSubject: Plan",
    WROTE,
  ])("folds unmarked history under %s", async (header) => {
    expect(await fold(`Fine.\n\n${header}\n\nOld`)).toBe(`Fine.\n\n${FOLDED}`);
  });

  test.each([
    [`${WROTE}\n> Old\n\nFine.`, `${FOLDED}\n\nFine.`],
    [`Fine.\n> ${WROTE}\n>\n> Old`, `Fine.\n${FOLDED}`],
    [`Fine.\n\n${WROTE}\n> Old\n\n-- \nBo`, `Fine.\n\n${FOLDED}\n\n-- \nBo`],
    [`Fine.\n${WROTE}\n> Old\n______\nThe list`, `Fine.\n${FOLDED}\n______\nThe list`],
    [
      `On 4 May 2026 I can come at 10:00\n${WROTE}\n> Old`,
      `On 4 May 2026 I can come at 10:00\n${FOLDED}`,
    ],
    [
      "On 4 May 2026 I can come at 10:00\nAnn Lee <ann@example.com> wrote:\n> Old",
      `On 4 May 2026 I can come at 10:00\n${FOLDED}`,
    ],
    [`Fine.\n\n${HEADER}\n\nOld\n\nShould we?`, `Fine.\n\n${FOLDED}\n\nShould we?`],
  ])("keeps the author's side of %j", async (text, expected) => {
    expect(await fold(text)).toBe(expected);
  });

  test.each([
    `${WROTE}\n> Old`,
    `Adding Dana.\n\n${WROTE}\n> Words that the thread lacks`,
    `Adding Dana.\n\n${HEADER}\n\nWords that the thread lacks`,
    `Look.\n\n---------- Forwarded message ---------\n${HEADER}\n\nOld`,
    `Look.\n\n---------- Forwarded\nmessage ---------\n${HEADER}\n\nOld`,
    `Schau.\n\n> Anfang der weitergeleiteten Nachricht:\n>\n${quote(HEADER)}\n>\n> Old`,
    `Try this.\n\nFrom 0c4f9e1 Mon Sep 17 00:00:00 2001\n${HEADER}\n\nOld`,
    "See.\n\nAnn wrote on the whiteboard:\n> Old",
    "Your trip\n\nFrom: Oslo\nTo: Bergen\nDate: 3 March 2026\n\nOld",
  ])("leaves %j whole", async (text) => {
    expect(await fold(text)).toBe(text);
  });

  test("the thread is worth fetching only for a body that seems to quote", () => {
    expect(mayQuote("Re: Plan", `Fine.\n${WROTE}\n> Old`)).toBe(true);
    expect(mayQuote("Re: Plan", "Fine.\n\nAnn\nann@example.com")).toBe(false);
    expect(mayQuote("Fwd: Plan", `Look.\n\n${HEADER}\n\nOld`)).toBe(false);
  });

  test("in Outlook the subject tells a forward from a reply to one", async () => {
    const text = `Thoughts?\n\n${HEADER}\n\nOld`;
    for (const subject of [
      "FW: Plan",
      "[EXT] WG: Plan",
      "TR : Plan",
      "转发：Plan",
      "Plan (fwd)",
      "OUTSIDE - FW: Plan",
    ]) {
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
    [
      "Outlook for Mac",
      `<span id="OLK_SRC_BODY_SECTION"><div>${HEADER.replace("<", "&lt;").replaceAll("\n", "<br>")}</div><div>Old</div></span>`,
    ],
  ])("folds the HTML of %s", async (_, markup) => {
    const html = `<p>Fine.</p>${markup.replace("@", WROTE.replace("<", "&lt;"))}<div>-- <br>Bo</div>`;
    const body = await bodyFromText({ html }, {});
    expect(await fold(body.text)).toBe(`Fine.\n\n${FOLDED}\n\n--\nBo`);
  });
});

describe("proof", () => {
  const FIRST =
    "Hi Bo,\n\nWe will not pay the 1,200 that the printer asks for.\n\nCan you call them today?\n\nAnn";

  test("wrapping, emphasis and link rendering make no difference", async () => {
    const first = "Please read the plan (https://example.com/p) before our meeting on Friday.\nAnn";
    const quoted =
      "> Please *read* the plan\n> <https://example.com/p> before our\n> meeting on Friday.\n> Ann";
    expect(await foldAfter([first], `Done.\n\n${WROTE}\n${quoted}`)).toBe(`Done.\n\n${FOLDED}`);
  });

  test("a quote folds under an unknown attribution, but not when the author cites it", async () => {
    expect(await foldAfter([FIRST], `Done.\n\nour Ann wrote:\n${quote(FIRST)}`)).toBe(
      `Done.\n\nour Ann wrote:\n${FOLDED}`,
    );
    const cited = "I object to this:\n> We will not pay the 1,200 that the printer asks for.";
    expect(await foldAfter([FIRST], cited)).toBe(cited);
  });

  test("short messages fold, under any intro", async () => {
    const second = `OK\n\n${WROTE}\n> Tea?`;
    expect(await foldAfter(["Tea?", second], `Good.\n\n${HEADER}\n\nOK\n\n${HEADER}\n\nTea?`)).toBe(
      `Good.\n\n${FOLDED}`,
    );
  });

  test("history that the thread lacks stays, with its header", async () => {
    const text = `Adding Cy.\n\n${HEADER}\n\nA message that Cy never got.\n\n${HEADER}\n\n${FIRST}`;
    expect(await foldAfter([], text)).toBe(text);
    expect(await foldAfter([FIRST], text)).toBe(
      `Adding Cy.\n\n${HEADER}\n\nA message that Cy never got.\n\n${FOLDED}`,
    );
  });

  test.each(["Yes", "👍", "https://example.com/call", "Hi Bo,"])(
    "the answer %s inside unmarked history stays, under its question",
    async (answer) => {
      const text = `Hi\n\n${HEADER}\n\n${FIRST.replace("today?", `today?\n${answer}`)}`;
      expect(await foldAfter(["Yes", FIRST], text)).toBe(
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
  ])("a quote where %j became %j stays", async (from, to, kept) => {
    expect(
      await foldAfter([FIRST], `As you said.\n\n${WROTE}\n${quote(FIRST.replace(from, to))}`),
    ).toContain(kept);
  });

  test("inline answers keep the lines that they answer", async () => {
    const text = `${WROTE}\n${quote(FIRST.replace("\n\nCan you call them today?\n\nAnn", ""))}\n\nAgreed.\n\n> Can you call them today?\n> Ann`;
    expect(await foldAfter([FIRST], text)).toBe(
      `${FOLDED}\n> We will not pay the 1,200 that the printer asks for.\n\nAgreed.\n\n${FOLDED}`,
    );
  });

  test("a forward inside a quote is history like the rest", async () => {
    const forward = `---- Forwarded message ----\n${FIRST}`;
    expect(await foldAfter([forward], `Fine.\n${WROTE}\n${quote(forward)}`)).toBe(
      `Fine.\n${FOLDED}`,
    );
  });

  test("words typed inside a marked quote stay", async () => {
    const text = `Thanks.\n\n${WROTE}\n${quote(FIRST.replace("for.", "for.\nNo, it is 55."))}`;
    expect(await foldAfter([FIRST], text)).toContain("asks for.\n> No, it is 55.");
  });

  test("the author's words after an embedded mail stay, even those that repeat it", async () => {
    const after = "We will not pay the 1,200 that the printer asks for.\n\nThat is final.";
    expect(await foldAfter([FIRST], `She said this.\n\n${HEADER}\n\n${FIRST}\n\n${after}`)).toBe(
      `She said this.\n\n${FOLDED}\n\n${after}`,
    );
  });

  test.each([`${WROTE}\n> Shall we meet on Monday?`, `${HEADER}\n\nShall we meet on Monday?`])(
    "a disclaimer below %j is no answer to it",
    async (history) => {
      const notice = "Diese E-Mail enthält vertrauliche Informationen.";
      expect(await foldAfter(["Shall we meet on Monday?"], `Ja.\n\n${history}\n\n${notice}`)).toBe(
        `Ja.\n\n${FOLDED}\n\n${notice}`,
      );
    },
  );

  test("an excerpt that was picked for its answer stays", async () => {
    const text = `${WROTE}\n> Can you call them today?\n\nNot before noon.`;
    expect(await foldAfter([FIRST], text)).toContain("> Can you call them today?\n\nNot before");
  });

  test("under an intro in an unknown language, a whole message folds and the intro stays", async () => {
    const intro = "Saatja: Ann Lee\nSaadetud: 3. märts 2026 09:15\nAdressaat: Bo\nTeema: Plan";
    expect(await foldAfter([FIRST], `Jah.\n\n${intro}\n\n${FIRST}`)).toBe(
      `Jah.\n\n${intro}\n\n${FOLDED}`,
    );
    const corrected = `Corrected on 3 March 2026 at 10:00\n\n${FIRST.replace("1,200", "1,300")}`;
    expect(await foldAfter([FIRST], corrected)).toBe(corrected);
  });

  test("a quoted line that a relay broke in mid-word folds", async () => {
    const first =
      "The printer asks for twelve hundred pounds, which we will certainly not pay this year.";
    const text = `Right.\n\n${WROTE}\n> ${first.replace("certainly", "certai\nnly")}`;
    expect(await foldAfter([first], text)).toBe(`Right.\n\n${FOLDED}`);
  });

  test("a reply to a message far back folds, and reads few of those between", async () => {
    const others = Array.from({ length: 40 }, (_, n) => `Remark number ${n} on something else.`);
    const read = new Set();
    const folds = foldAll([FIRST, ...others, `Done.\n\n${WROTE}\n${quote(FIRST)}`], ({ text }) => {
      read.add(text);
      return text;
    });
    expect(await folds.at(-1)()).toBe(`Done.\n\n${FOLDED}`);
    expect(read.size).toBe(12);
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

  test("in any chain, each message comes to its own words", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(style, { minLength: 2, maxLength: 6 }), async (messages) => {
        const earlier = [];
        let history = "";
        for (const { sentences, width, outlook } of messages) {
          const own = sentences.join("\n\n");
          const old = wrap(history, width);
          const text = history
            ? `${own}\n\n${outlook ? `${HEADER}\n\n${old}` : `${WROTE}\n${quote(old)}`}`
            : own;
          expect(await foldAfter(earlier, text)).toBe(history ? `${own}\n\n${FOLDED}` : own);
          earlier.push(text);
          history = text;
        }
      }),
    );
  });

  test("a new word put anywhere in the quoted text survives", async () => {
    await fc.assert(
      fc.asyncProperty(style, fc.nat(), async ({ sentences, width, outlook }, place) => {
        const first = sentences.join("\n\n");
        const words = wrap(first, width).split(" ");
        const edited = words.toSpliced(place % (words.length + 1), 0, "ZEBRA").join(" ");
        const history = outlook ? `${HEADER}\n\n${edited}` : `${WROTE}\n${quote(edited)}`;
        expect(await foldAfter([first], `Hi\n\n${history}`)).toContain("ZEBRA");
      }),
    );
  });
});

describe("what a sender repeats", () => {
  const REPEATED = "[repeated text folded]";
  const BANNER =
    "CAUTION: This email came from outside the company. Do not open links\nunless you know the sender.";
  const SIGNATURE = "Kind regards,\nAnn Lee\nHead of Purchasing, Acme Ltd\n+44 20 7946 0000";
  const DISCLAIMER =
    "This message is confidential. If it reached you by mistake, delete it and tell us.";
  const from = (sender, text) => ({ sender, text });
  const again = (frame) =>
    foldAfter([from(ANN, frame("The order is late."))], from(ANN, frame("It has now shipped.")));

  test.each([
    SIGNATURE,
    `${SIGNATURE}\n\n${DISCLAIMER}`,
    DISCLAIMER,
    "-- \nThe purchasing desk, open from nine to five",
    "Ann Lee | Head of Purchasing | Acme Ltd",
    "李安\n采购部经理\n北京市朝阳区建国路88号\n电话 010 5555 0100",
  ])("%j is said once", async (ending) => {
    expect(await again((words) => `${words}\n\n${ending}`)).toBe(
      `It has now shipped.\n\n${REPEATED}`,
    );
  });

  test.each(["\n", "\n\n"])("a banner is said once, and the greeting stays", async (gap) => {
    expect(await again((words) => `${BANNER}${gap}Hi Bo,\n${words}`)).toBe(
      `${REPEATED}${gap}Hi Bo,\nIt has now shipped.`,
    );
  });

  test("a signature and a disclaimer around a quote share its marker", async () => {
    const first = from(ANN, `The order is late.\n\n${SIGNATURE}\n\n${DISCLAIMER}`);
    const text = `Friday.\n\n${SIGNATURE}\n\n${WROTE}\n> When?\n\n${DISCLAIMER}`;
    expect(await foldAfter([first, from(BO, "When?")], from(ANN, text))).toBe(
      `Friday.\n\n${FOLDED}`,
    );
  });

  test("a disclaimer is the same however it is wrapped", async () => {
    const wrapped = from(ANN, `Sent.\n\n${DISCLAIMER.replace(" by ", "\nby ")}`);
    expect(await foldAfter([from(ANN, `Late.\n\n${DISCLAIMER}`)], wrapped)).toBe(
      `Sent.\n\n${REPEATED}`,
    );
  });

  test("each sender says it once", async () => {
    const text = `Noted.\n\n${DISCLAIMER}`;
    expect(await foldAfter([from(ANN, `Late.\n\n${DISCLAIMER}`)], from(BO, text))).toBe(text);
  });

  test("a line of the signature that changed stays", async () => {
    const changed = SIGNATURE.replace("0000", "0999");
    expect(
      await foldAfter([from(ANN, `Late.\n\n${SIGNATURE}`)], from(ANN, `Sent.\n\n${changed}`)),
    ).toBe(`Sent.\n\n${REPEATED}\n+44 20 7946 0999`);
  });

  test.each([
    (words) => `${words}\n\nPlease pay invoice 1042 by Friday at the latest.`,
    (words) => `Please call the external auditor before Friday.\n\n${words}`,
    (words) => `Thanks!\n\nThe keys are with the porter at the north gate.\n\n${words}`,
    (words) => `${words}\n\nAnn Lee\nMonthly plan for three seats | $40.00\nTotal | $40.00`,
    (words) => `${words}\n\nAnn\n\nP.S. The keys are with the porter at the north gate.`,
  ])("words that are meant again stay (%#)", async (frame) => {
    expect(await again(frame)).toBe(frame("It has now shipped."));
  });
});
