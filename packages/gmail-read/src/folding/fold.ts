import type { Body } from "@triptych-mcp/core/mail/body";
import type { EarlierText, QuotedLine } from "./earlier-text.ts";
import { findQuotes, type Quote } from "./find-quotes.ts";
import { introAt } from "./intro.ts";
import { type Line, nextWithText, splitLines } from "./lines.ts";
import {
  ANNOUNCES_MESSAGE,
  ANNOUNCES_NEWS,
  ANSWERS_INSIDE,
  isForward,
  POINTS_BELOW,
  REPLY_SUBJECT,
  WROTE,
} from "./phrases.ts";

const MARKER = "[quoted text folded]";
/** A quote no longer than this was likely picked for the answer below it. */
const MAX_EXCERPT_LENGTH = 400;
const INDENTED = /^(?: {2}|\t)/;
/** A name or initials before an answer, as in "[Bo] Yes". */
const SPEAKER_TAG = /(?:^|[?.] )\[\p{Lu}\p{L}{1,11}\]:? \S/u;

/** A body's lines and quotes. */
interface Layout {
  lines: Line[];
  quotes: Quote[];
  isReply: boolean;
}

function layoutOf({ text }: Body, fullSubject: string): Layout {
  const subject = fullSubject.trim().slice(0, 1000);
  const lines = isForward(subject, text) ? [] : splitLines(text);
  const isReply = REPLY_SUBJECT.test(subject);
  return { lines, quotes: findQuotes(lines, isReply), isReply };
}

function textOf(lines: Line[], start: number, end: number): string {
  return lines
    .slice(start, end)
    .map((line) => line.text)
    .join(" ")
    .trim();
}

/** Whether the author leads into the quote, as in "The log says:". */
function isCited({ lines }: Layout, quote: Quote): boolean {
  let index = quote.start - 1;
  while (lines[index]?.text === "") index--;
  const lead = lines[index]?.text.slice(-200) ?? "";
  return !quote.isIntroduced && /[:：]$/.test(lead) && !WROTE.test(lead);
}

/** Whether the newest message of unmarked history has the looks of a dialogue. */
function holdsAnswers({ lines, isReply }: Layout, quote: Quote): boolean {
  const first = nextWithText(lines, introAt(lines, quote.start, isReply)?.end ?? quote.start);
  const isIndented = INDENTED.test(lines[first]?.raw ?? "");
  let isAfterQuote = false;
  for (let index = first; index < quote.end && !introAt(lines, index, isReply); index++) {
    const { raw = "", text = "" } = lines[index] ?? {};
    if (text === "") continue;
    const isSetOff = isIndented ? INDENTED.test(raw) : /^\s*[>|]/.test(raw);
    if (SPEAKER_TAG.test(text) || (isAfterQuote && !isSetOff)) return true;
    isAfterQuote = isSetOff;
  }
  return false;
}

/** With no thread to compare against, only what is plainly history may fold. */
function foldByShape(layout: Layout, folded: boolean[]): void {
  const { lines, quotes, isReply } = layout;
  const ownText = [...quotes, { start: lines.length }]
    .map(({ start }, index) => textOf(lines, quotes[index - 1]?.end ?? 0, start))
    .join(" ")
    .trim();
  const isInterleaved = quotes.length > 1 && quotes.some((quote) => quote.isAnswered);
  if (!isInterleaved && ANSWERS_INSIDE.test(ownText)) return;
  if (!isReply && ANNOUNCES_NEWS.test(ownText)) return;
  // Unmarked history has no visible end, so it stays when the author's text leads on into it.
  const leadsOn =
    /[,:：]$/.test(ownText) ||
    POINTS_BELOW.test(ownText) ||
    (!isReply && ANNOUNCES_MESSAGE.test(ownText));
  let isInHistory = false;
  for (const quote of quotes) {
    const text = textOf(lines, quote.start, quote.end);
    const isRemainder = isInHistory && quote.end - quote.start > 3 && !isCited(layout, quote);
    isInHistory ||= quote.isIntroduced;
    if (!(quote.isIntroduced || isRemainder)) continue;
    if (!quote.isMarked && (leadsOn || holdsAnswers(layout, quote))) continue;
    if (quote.isAnswered) {
      const opensBody = nextWithText(lines, 0) >= quote.start;
      const isExcerpt = text.length <= MAX_EXCERPT_LENGTH && (!opensBody || text.includes("?"));
      if (isInterleaved || isExcerpt) continue;
    }
    folded.fill(true, quote.start, quote.end);
  }
}

/** Unfolds the paragraph, or the end of it, that the line at `answer` responds to. */
function keepAnsweredLines(lines: Line[], answer: number, limit: number, folded: boolean[]): void {
  let length = 0;
  for (let index = answer - 1; index >= limit && folded[index]; index--) {
    const text = lines[index]?.text ?? "";
    if (length > 0 && (text === "" || length + text.length > MAX_EXCERPT_LENGTH)) return;
    folded[index] = false;
    length += text.length;
  }
}

/** In a thread, a line folds only if an earlier message holds it. */
function foldHeldLines(
  layout: Layout,
  quote: Quote,
  earlier: EarlierText,
  folded: boolean[],
): void {
  const { lines, quotes, isReply } = layout;
  const { start, end } = quote;
  const quoted: QuotedLine[] = [];
  const isIntro: boolean[] = [];
  let introEnd = -1;
  for (let index = start; index < end; index++) {
    const opensMessage = index === start || index === introEnd;
    if (index >= introEnd) introEnd = introAt(lines, index, isReply)?.end ?? introEnd;
    isIntro.push(index < introEnd);
    quoted.push({ text: lines[index]?.text ?? "", opensMessage });
  }
  const held = earlier.holds(quoted);
  if (!held.includes(true)) return;
  // An intro is the quoting program's own, so it goes the way of the text below it.
  let foldsBelow = true;
  for (let index = end - 1; index >= start; index--) {
    if (!isIntro[index - start]) foldsBelow = held[index - start] ?? foldsBelow;
    folded[index] = foldsBelow;
  }
  let messageStart = start;
  for (let index = start; index < end; index++) {
    if (isIntro[index - start]) messageStart = index + 1;
    else if (!folded[index] && folded[index - 1])
      keepAnsweredLines(lines, index, messageStart, folded);
  }
  if (quote.isAnswered && (quotes.length > 1 || !quote.isIntroduced)) {
    keepAnsweredLines(lines, end, messageStart, folded);
  }
}

function render(body: Body, lines: Line[], folded: boolean[]): string {
  const leavesText = lines.some((line, index) => line.text !== "" && !folded[index]);
  if (!leavesText || !folded.includes(true)) return body.text;
  const output: string[] = [];
  for (const [index, { raw, text }] of lines.entries()) {
    if (!folded[index]) {
      if (text !== "" || output.at(-2) !== MARKER || output.at(-1) !== "") output.push(raw);
      continue;
    }
    if (folded[index - 1] || (text === "" && !folded[index + 1])) continue;
    const hadGap = text === "" || output.at(-1)?.trim() === "";
    while (output.at(-1)?.trim() === "") output.pop();
    if (output.at(-1) === MARKER) continue;
    if (hadGap && output.length > 0) output.push("");
    output.push(MARKER);
  }
  return output.join("\n").trimEnd();
}

/** Replaces with a marker the quoted text that the thread so far holds. */
export function foldInThread(body: Body, subject: string, earlier: EarlierText): string {
  const layout = layoutOf(body, subject);
  const { lines, quotes } = layout;
  const folded = lines.map(() => false);
  for (const quote of quotes) {
    const isExcerpt =
      isCited(layout, quote) && textOf(lines, quote.start, quote.end).length <= MAX_EXCERPT_LENGTH;
    if (!isExcerpt) foldHeldLines(layout, quote, earlier, folded);
  }
  return render(body, lines, folded);
}

/**
 * Replaces with a marker what looks like history. Where the author's words could be among it,
 * `loadEarlier` is asked for the thread so far, and only what that holds is folded.
 */
export async function foldAlone(
  body: Body,
  subject: string,
  loadEarlier?: () => Promise<EarlierText | undefined>,
): Promise<string> {
  const layout = layoutOf(body, subject);
  const { lines, quotes } = layout;
  const folded = lines.map(() => false);
  foldByShape(layout, folded);
  const guesses = quotes.filter(
    (quote) => folded[quote.start] && !(quote.isIntroduced && quote.isMarked && !quote.isDamaged),
  );
  const earlier = guesses.length > 0 ? await loadEarlier?.() : undefined;
  if (earlier) {
    for (const quote of guesses) {
      folded.fill(false, quote.start, quote.end);
      foldHeldLines(layout, quote, earlier, folded);
    }
  }
  return render(body, lines, folded);
}
