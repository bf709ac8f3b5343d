import { pixels } from "./css/lengths.ts";
import type { Box } from "./page.ts";

/** They stand around raised and lowered text until its line is whole. No text holds them. */
export const RAISED = "\x01";
export const LOWERED = "\x02";
export const LEVEL = "\x03";

function isInLine({ layout, style }: Box): boolean {
  return layout === "inline" || style.get("display") === "inline-block";
}

export function isRaised(box: Box): boolean {
  const { element, style, appearance, parent } = box;
  if (element.name === "sup") return true;
  if (style.size === 0 || !isInLine(box)) return false;
  const align = style.get("vertical-align") ?? "";
  if (align === "super") return true;
  const isLifted =
    style.get("position") === "relative" &&
    (pixels(style.get("top")) < -1 || pixels(style.get("bottom")) > 1);
  const isSmaller = appearance.fontSize < (parent?.appearance.fontSize ?? 0);
  const isAtTop = box.layout === "inline" && align.endsWith("top");
  return isSmaller && (isLifted || isAtTop || pixels(align) > 1);
}

export function isLowered(box: Box): boolean {
  return box.element.name === "sub" || (box.style.get("vertical-align") === "sub" && isInLine(box));
}

const SIGN = String.raw`(?:\p{Sc}|\b(?:USD|EUR|GBP|CAD|AUD|CHF|kr|zł))`;
const WHOLE = String.raw`(\d{1,3}(?:[,. ]\d{3}){1,4}|\d{1,12})([.,]?)${RAISED}(\d\d)${LEVEL}`;
/** Two raised digits after a whole price are its cents. */
const CENTS = new RegExp(
  String.raw`(?<=${SIGN}${LEVEL}? ?)${WHOLE}|(?<![\d.,])${WHOLE}(?= ?${RAISED}?${SIGN})`,
  "gu",
);
const FRACTION = new RegExp(
  String.raw`(\d?)${RAISED}(\d+)${LEVEL}[/⁄]${LOWERED}(\d+)${LEVEL}`,
  "g",
);
const SHIFTED = new RegExp(
  `([${RAISED}${LOWERED}])([^${RAISED}${LOWERED}${LEVEL}]*)${LEVEL}?`,
  "g",
);
const MARK = new RegExp(`[${RAISED}${LOWERED}${LEVEL}]`, "g");
const MAX_NOTE_LENGTH = 3;
const ORDINAL = /^(?:st|nd|rd|th|er|re|e|[èe]me|o)\b/i;

function withCents(line: string): string {
  return line.replace(CENTS, (_, ...groups: (string | undefined)[]) => {
    const [whole = "", point, cents] = groups[0] ? groups : groups.slice(3);
    return whole + (point || (whole.includes(".") ? "," : ".")) + cents;
  });
}

function caret(before: string, text: string, isWholeLine: boolean): string {
  if (!/^[-−+]?\d/.test(text))
    return /\d/.test(before) && /^\p{L}/u.test(text) && !ORDINAL.test(text) ? "^" : "";
  // Templates also raise whole amounts and small print, only to align them.
  const standsApart = /^[\s\p{Sc}]?$/u.test(before);
  const isNote = text.trim().length <= MAX_NOTE_LENGTH && !isWholeLine && !/\p{Sc}/u.test(before);
  return !standsApart || isNote ? "^" : "";
}

function underscore(before: string, text: string): string {
  return /\d/.test(before) && /^\d/.test(text) ? "_" : "";
}

/** Marks what would otherwise run into a number: without `^`, 10 squared would read as 102. */
export function withShiftsWritten(line: string): string {
  if (line.search(MARK) < 0) return line;
  return withCents(line)
    .replace(FRACTION, (_, whole, above, below) => `${whole && `${whole} `}${above}/${below}`)
    .replace(SHIFTED, (all: string, shift: string, text: string, at: number, source: string) => {
      const before = source
        .slice(Math.max(0, at - 2), at)
        .replace(MARK, "")
        .slice(-1);
      const gap = /[\p{L}\d]$/u.test(text) && /\d/.test(source.charAt(at + all.length)) ? " " : "";
      const mark =
        shift === RAISED ? caret(before, text, all === source) : underscore(before, text);
      return mark + text + (mark || shift === RAISED ? gap : "");
    })
    .replace(MARK, "");
}
