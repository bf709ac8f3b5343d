import { type EarlierText, START } from "./earlier-text.ts";
import { findQuotes, type Quote } from "./find-quotes.ts";
import { followQuote, type QuotedLine, repeatsWhole } from "./follow-quote.ts";
import { introEnd } from "./intro.ts";
import { type Line, lastWithText, nextWithText, textOf } from "./lines.ts";
import { isNotice, SIGNATURE_MARK, WROTE } from "./phrases.ts";
import type { Wording } from "./wording.ts";

export type WordedLine = Line & Wording;

/** A quote no longer than this was likely picked for the answer below it. */
const MAX_EXCERPT_LENGTH = 400;
const MAX_NOTICE_LINES = 5;

/** Whether the author leads into a short quote, as in "The log says:". */
function isCited(lines: readonly Line[], { start, end, isIntroduced }: Quote): boolean {
  if (isIntroduced || !lines[start]?.isQuoted) return false;
  const lead = lines[lastWithText(lines, start)]?.text.slice(-200) ?? "";
  const isAttribution = WROTE.test(lead) || /@|\d:\d\d/.test(lead);
  return (
    /[:：]$/.test(lead) && !isAttribution && textOf(lines, start, end).length <= MAX_EXCERPT_LENGTH
  );
}

/** Whether the text at a line can be an answer, and is not a signature or a footer. */
function canAnswer(lines: readonly Line[], index: number): boolean {
  const start = nextWithText(lines, index);
  const text = lines[start]?.text;
  if (text === undefined || SIGNATURE_MARK.test(text)) return false;
  const paragraph = lines.slice(start, start + MAX_NOTICE_LINES);
  const end = paragraph.findIndex((line, at) => at > 1 && line.text === "");
  return !isNotice(textOf(paragraph, 0, end < 0 ? paragraph.length : end));
}

/** The first line of the paragraph, or of the end of it, that the line at `answer` responds to. */
function answeredFrom(lines: readonly Line[], answer: number, limit: number): number {
  let length = 0;
  let start = answer;
  for (; start > limit; start--) {
    const text = lines[start - 1]?.text ?? "";
    if (length > 0 && (text === "" || length + text.length > MAX_EXCERPT_LENGTH)) break;
    length += text.length;
  }
  return start;
}

/** Finds the lines of one body that quote what earlier messages hold. */
export class QuoteCheck {
  readonly folded: boolean[];
  /** Quoted wording that none of the messages holds. */
  missing = "";
  readonly #lines: readonly WordedLine[];
  readonly #sources: readonly EarlierText[];

  constructor(lines: readonly WordedLine[], sources: readonly EarlierText[]) {
    this.#lines = lines;
    this.#sources = sources;
    this.folded = lines.map(() => false);
    const quotes = findQuotes(lines, (start) =>
      sources.some((source) => repeatsWhole(lines, start, source)),
    );
    for (const [index, quote] of quotes.entries()) {
      if (isCited(lines, quote)) continue;
      const isAnswered =
        nextWithText(lines, quote.end) < (quotes[index + 1]?.start ?? lines.length) &&
        canAnswer(lines, quote.end);
      const isPicked = quotes.length > 1 || !quote.isIntroduced || !this.#opensMessage(quote);
      this.#fold(quote, isAnswered && isPicked);
    }
  }

  #opensMessage({ start, end }: Quote): boolean {
    const body = introEnd(this.#lines, nextWithText(this.#lines, start));
    const first = this.#lines.slice(body, end).find(({ words }) => words !== "");
    return this.#sources.some((source) => source.advance(START, first?.words ?? ""));
  }

  #fold({ start, end }: Quote, keepsEnd: boolean): void {
    const lines = this.#lines;
    let afterIntro = -1;
    const quoted = lines.slice(start, end).map(({ words, targets, links }, at): QuotedLine => {
      const index = start + at;
      const opensMessage = at === 0 || index === afterIntro;
      if (index >= afterIntro) afterIntro = introEnd(lines, index) ?? afterIntro;
      return { words, targets, links, opensMessage, isIntro: index < afterIntro };
    });
    const isIntro = quoted.map((line) => line.isIntro);
    const held = followQuote(quoted, this.#sources);
    const isHeld = (verdict: boolean | undefined, at: number): boolean => !!verdict && !isIntro[at];
    this.missing += quoted.map(({ words }, at) => (held[at] || isIntro[at] ? "" : words)).join("");
    const lastHeld = start + held.findLastIndex(isHeld);
    if (lastHeld < start) return;

    // An intro is the quoting program's own, so it goes the way of the text below it.
    let foldsBelow = true;
    for (let index = end - 1; index >= start; index--) {
      if (!isIntro[index - start]) foldsBelow = held[index - start] ?? foldsBelow;
      this.folded[index] = foldsBelow;
    }

    let foldStart = start;
    for (let index = start; index < end; index++) {
      if (this.folded[index] && !isIntro[index - start]) continue;
      if (!isIntro[index - start] && foldStart < index && canAnswer(lines, index)) {
        const from = answeredFrom(lines, index, foldStart);
        // What stands apart below all the history is a postscript, unless a question is open.
        const isInside = index < lastHeld || lines[index]?.isQuoted || lines[index]?.text !== "";
        if (isInside || /[?？؟]/.test(textOf(lines, from, index))) {
          this.folded.fill(false, from, index);
        }
      }
      foldStart = index + 1;
    }
    if (keepsEnd) this.folded.fill(false, answeredFrom(lines, end, foldStart), end);
  }
}
