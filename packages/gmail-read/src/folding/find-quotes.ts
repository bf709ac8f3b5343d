import { introEnd, isStamp } from "./intro.ts";
import { type Line, nextWithText } from "./lines.ts";
import { FORWARD_MARK } from "./phrases.ts";

/** A stretch of lines that may quote other mail, from `start` up to `end`. */
export interface Quote {
  start: number;
  /** Without "> " marks, as Outlook writes it, a quote runs to the end of the body. */
  end: number;
  /** A mail program's attribution or header block opens it. */
  isIntroduced: boolean;
}

/** The shortest line that a relay breaks. */
const MIN_MARGIN = 60;
/** How far below an unknown intro's date its message may begin. */
const MAX_INTRO_LINES = 24;
/** Bounds the comparisons in a body that is full of dates. */
const MAX_GUESSES = 50;

function opensForward(lines: readonly Line[], index: number): boolean {
  const [text = "", next = ""] = [lines[index]?.text, lines[index + 1]?.text];
  return [text, `${text} ${next}`].some((each) => each.length < 200 && FORWARD_MARK.test(each));
}

/** Some relays break a long quoted line in mid-sentence and leave the second half without a mark. */
function isBrokenOff(lines: readonly Line[], index: number): boolean {
  const before = lines[index - 1];
  if (!before?.isQuoted || before.raw.length < MIN_MARGIN) return false;
  return /[\p{L}\d,]$/u.test(before.text.slice(-2)) || /^\p{Ll}/u.test(lines[index]?.text ?? "");
}

function markedEnd(lines: readonly Line[], start: number): number {
  let end = start;
  for (let index = start; index < lines.length; index++) {
    if (lines[index]?.text === "" && !lines[index]?.isQuoted) continue;
    if (!lines[index]?.isQuoted && !isBrokenOff(lines, index)) break;
    end = index + 1;
  }
  return end;
}

/**
 * The quotes of a body, in order. Nothing from a forward's first line on is a quote. Under an intro
 * of an unknown form, history begins at a line from which the body `repeatsMessage`.
 */
export function findQuotes(
  lines: readonly Line[],
  repeatsMessage: (start: number) => boolean,
): Quote[] {
  const quotes: Quote[] = [];
  let stamp = Number.NEGATIVE_INFINITY;
  let guesses = 0;
  let start = 0;
  for (let line = lines[0]; line; line = lines[start]) {
    // Apple Mail puts its attribution inside the quote.
    const first = line.isQuoted ? nextWithText(lines, start) : start;
    if (opensForward(lines, first)) break;
    const afterIntro = introEnd(lines, first);
    const isIntroduced = afterIntro !== undefined;
    const body = isIntroduced && !line.isQuoted ? nextWithText(lines, afterIntro) : start;
    const isMarked = lines[body]?.isQuoted;
    const mayOpen = line.text !== "" && start - stamp <= MAX_INTRO_LINES;
    if (isMarked || isIntroduced || (mayOpen && guesses++ < MAX_GUESSES && repeatsMessage(start))) {
      const end = isMarked ? markedEnd(lines, body) : lines.length;
      quotes.push({ start, end, isIntroduced });
      start = end;
    } else {
      if (isStamp(line)) stamp = start;
      start++;
    }
  }
  return quotes;
}
