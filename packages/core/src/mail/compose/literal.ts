import { escapeHtml } from "./escape-html.ts";

export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const BLANK_LINE = "<div><br></div>";

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Enough to tell a paragraph's language. */
const SAMPLED_CHARS = 2000;

/**
 * By the first letter, as `dir="auto"` would decide it, which Outlook ignores. Hebrew and Arabic
 * often open with a name in Latin letters, so having most of the words counts too.
 */
export function directionOf(text: string, otherwise: Direction = "ltr"): Direction {
  const letter = /\p{L}/u.exec(text)?.[0];
  if (letter === undefined) return otherwise;
  if (RIGHT_TO_LEFT.test(letter)) return "rtl";
  const sample = text.slice(0, SAMPLED_CHARS);
  if (!RIGHT_TO_LEFT.test(sample)) return "ltr";
  const words = sample.split(/\s+/).filter((word) => /\p{L}/u.test(word));
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length > words.length / 2 ? "rtl" : "ltr";
}

/** Text as HTML that looks the same: every line, tab and space, and each paragraph's direction. */
export function plainToHtml(text: string, lineHtml = escapeHtml): string {
  const paragraphs: { direction: Direction; lines: string[] }[] = [];
  for (const line of linesOf(text)) {
    const last = paragraphs.at(-1);
    const direction = directionOf(line, last?.direction);
    if (line !== "" && last?.direction === direction && last.lines[0] !== "") last.lines.push(line);
    else paragraphs.push({ direction, lines: [line] });
  }
  return paragraphs
    .map(({ direction, lines }) => paragraphHtml(lines, direction, lineHtml))
    .join("");
}

function paragraphHtml(lines: string[], direction: Direction, lineHtml: typeof escapeHtml): string {
  if (lines[0] === "") return BLANK_LINE;
  const style = lines.some((line) => /^ | {2}|\t/.test(line))
    ? ' style="white-space:pre-wrap"'
    : "";
  // Outlook ignores white-space, so runs of spaces are also made unbreakable.
  const escaped = lines.map((line) => lineHtml(line).replace(/(?<=^| ) /g, "&nbsp;"));
  return `<div dir="${direction}"${style}>${escaped.join("<br>")}</div>`;
}

/** Gmail's bar beside quoted text, on the side where its lines begin. */
export function quoteStyle(direction: Direction): string {
  return direction === "rtl"
    ? "margin:0 .8ex 0 0;border-right:1px solid #ccc;padding-right:1ex"
    : "margin:0 0 0 .8ex;border-left:1px solid #ccc;padding-left:1ex";
}

/** Whether the text starts with an amount, so that a `-`, `+` or `>` before it may be its sign. */
export function startsWithAmount(text: string): boolean {
  return /^[\s=]{0,4}[-+−]?\p{Sc}? ?[.,]?\p{Nd}/u.test(text);
}
