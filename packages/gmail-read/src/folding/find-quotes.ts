import { introAt } from "./intro.ts";
import { type Line, nextWithText } from "./lines.ts";
import { FOOTER, FORWARD_MARK } from "./phrases.ts";

/** A stretch of lines that quotes other mail, from `start` up to `end`. */
export interface Quote {
  start: number;
  end: number;
  /** A mail program's attribution or header block opens it. */
  isIntroduced: boolean;
  /** With "> " marks. Without them, as Outlook writes it, it runs to the end of the body. */
  isMarked: boolean;
  /** Lines without a mark were taken for the broken-off halves of marked ones. */
  isDamaged: boolean;
  /** The author's own words come next, and not just a signature or a footer. */
  isAnswered: boolean;
}

/** The lengths at which relays break lines. */
const MARGIN = { damaged: 60, min: 75, max: 80 };

/** A title between dashes, as in "--- Forwarded message ---". */
const DIVIDER = /^-{3,} ?\p{L}.*[^-]-{3,}$/u;

function opensForward(lines: readonly Line[], index: number, isReply: boolean): boolean {
  const text = lines[index]?.text ?? "";
  if (text.length >= 200) return false;
  if (FORWARD_MARK.test(text)) return true;
  // Outside a reply, an unknown title above a header block says "forwarded" in some language.
  return (
    !isReply &&
    DIVIDER.test(text) &&
    !introAt(lines, index, isReply) &&
    introAt(lines, nextWithText(lines, index + 1), isReply) !== undefined
  );
}

/**
 * Some relays break long quoted lines and leave the second half without a mark. The first such
 * break must fall in mid-sentence at the margin; after it, the quote is known to be damaged.
 */
function isBrokenOff(lines: readonly Line[], index: number, isDamaged: boolean): boolean {
  const [before, line, after] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!before?.isQuoted || !after?.isQuoted || !/^\p{Ll}\S* \S/u.test(line?.text ?? ""))
    return false;
  const { length } = before.raw;
  if (length > MARGIN.max) return false;
  return isDamaged
    ? length >= MARGIN.damaged
    : length >= MARGIN.min && /[\p{L},]$/u.test(before.text);
}

function markedExtent(lines: readonly Line[], start: number): Pick<Quote, "end" | "isDamaged"> {
  let end = start;
  let isDamaged = false;
  for (let index = start; index < lines.length; index++) {
    if (lines[index]?.isQuoted) end = index + 1;
    else if (isBrokenOff(lines, index, isDamaged)) isDamaged = true;
    else if (lines[index]?.text !== "") break;
  }
  return { end, isDamaged };
}

/** The quotes of a body, in order. Nothing from a forward's first line on is a quote. */
export function findQuotes(lines: readonly Line[], isReply: boolean): Quote[] {
  const quotes: Quote[] = [];
  let start = 0;
  while (start < lines.length) {
    const isQuoted = lines[start]?.isQuoted;
    // Apple Mail puts its attribution inside the quote.
    const first = isQuoted ? nextWithText(lines, start) : start;
    if (opensForward(lines, first, isReply)) break;
    const intro = introAt(lines, first, isReply);
    const body = intro && !isQuoted ? nextWithText(lines, intro.end) : start;
    const isMarked = lines[body]?.isQuoted === true;
    if (!isMarked && !intro?.isCertain) {
      start++;
      continue;
    }
    const { end, isDamaged } = isMarked
      ? markedExtent(lines, body)
      : { end: lines.length, isDamaged: false };
    const previous = quotes.at(-1);
    if (previous && nextWithText(lines, previous.end) >= start) previous.isAnswered = false;
    const next = lines[nextWithText(lines, end)];
    const isAnswered = next !== undefined && !FOOTER.test(next.text.slice(0, 200));
    quotes.push({ start, end, isIntroduced: intro !== undefined, isMarked, isDamaged, isAnswered });
    start = end;
  }
  return quotes;
}
