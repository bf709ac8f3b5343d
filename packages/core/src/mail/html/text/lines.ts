import { MAX_LINES } from "../../limits.ts";
import { LEVEL, type LOWERED, type RAISED, withShiftsWritten } from "../raised.ts";

export interface Line {
  /** Empty once a table has merged the line into its row. */
  text: string;
  quoteDepth: number;
  blankBefore: boolean;
  /** For the last line of a merged row, the line that now holds the row. */
  joinedTo?: Line;
}

export type Shift = typeof RAISED | typeof LOWERED;

/** Deeper quotes keep their text and get no further marks. */
const MAX_QUOTE_MARKS = 8;

/** Stands for a gap until the line is whole. No text holds it. */
const GAP = "\x04";
const GAPS = new RegExp(`${GAP}{2,}`, "g");
const GAP_BEFORE_PUNCTUATION = new RegExp(`${GAP}(?=[.,;:!?)](?!\\d))|(?<=\\()${GAP}`, "g");
/** Marks are resolved in one go, so a line is broken once it holds this many. */
const MAX_MARKS_IN_LINE = 20_000;

/** Collects text into lines, collapsing whitespace as a browser does and blank lines to one. */
export class LineWriter {
  readonly lines: Line[] = [];
  quoteDepth = 0;
  /** Opens the next line that has text: a bullet, a number or a heading mark. */
  marker = "";
  #pending = "";
  #hasWords = false;
  #hasNoBreakSpace = false;
  #isStruck = false;
  #shift: Shift | undefined;
  #marks = 0;
  #isPreformatted = false;
  #blankBefore = false;

  get isFull(): boolean {
    return this.lines.length >= MAX_LINES;
  }

  write(text: string): void {
    // On a long text, `replace` would leave a string of millions of linked pieces.
    this.#pending += text.split(/[\s\u2800]{2,}|[^\S ]|\u2800/).join(" ");
    this.#hasNoBreakSpace ||= text.includes("\u00a0");
    this.#hasWords ||= /\S/.test(text);
  }

  writePreformatted(text: string): void {
    for (const [index, line] of text
      .replace(/\n{3,}/g, "\n\n")
      .split(/\r\n?|\n/)
      .entries()) {
      if (index > 0) this.lineBreak();
      this.#pending += line.split(/[\u00a0\u2007\u2800]/).join(" ");
      this.#hasWords ||= /\S/.test(line);
      this.#isPreformatted = true;
    }
  }

  /** Opens or closes `~~` before `next`, since a price that is struck out no longer holds. */
  strike(isStruck: boolean, next = ""): void {
    if (isStruck === this.#isStruck || (isStruck && !/\S/.test(next))) return;
    this.#pending += "~~";
    this.#isStruck = isStruck;
  }

  /** Raises or lowers the text from `next` on, or levels it. */
  shift(shift: Shift | undefined, next = ""): void {
    if (shift === this.#shift || (shift && !/\S/.test(next))) return;
    if (!this.#shift && this.#marks++ > MAX_MARKS_IN_LINE) this.endLine();
    this.#pending += (this.#shift ? LEVEL : "") + (shift ?? "");
    this.#shift = shift;
  }

  gap(): void {
    if (!this.#hasWords) return;
    this.shift(undefined);
    this.#pending += GAP;
  }

  /** Adds to the text written last, even if a block has ended its line since. */
  append(text: string): void {
    this.shift(undefined);
    let last = this.#hasWords ? undefined : this.lines.at(-1);
    while (last?.joinedTo) last = last.joinedTo;
    if (last) last.text += text;
    else this.write(text);
  }

  /** A `<br>`: on an empty line it leaves a blank one. */
  lineBreak(): void {
    if (!this.endLine()) this.#blankBefore = true;
  }

  endParagraph(): void {
    this.endLine();
    this.#blankBefore = true;
  }

  /** Ends the current line, and tells whether it had any text. */
  endLine(): boolean {
    this.shift(undefined);
    this.strike(false);
    const text = this.#hasWords ? this.#finished(this.#pending) : "";
    // Outlook writes a blank line as a paragraph that holds one no-break space.
    this.#blankBefore ||= text === "" && this.#hasNoBreakSpace;
    this.#hasNoBreakSpace = false;
    this.#marks = 0;
    this.#pending = "";
    this.#hasWords = false;
    this.#isPreformatted = false;
    if (text === "" || this.isFull) return false;
    const { quoteDepth, marker } = this;
    this.lines.push({ text: marker + text, quoteDepth, blankBefore: this.#blankBefore });
    this.marker = "";
    this.#blankBefore = false;
    return true;
  }

  toString(): string {
    const output: string[] = [];
    let previousDepth = 0;
    for (const { text, quoteDepth, blankBefore } of this.lines) {
      if (text === "") continue;
      const depth = Math.min(quoteDepth, MAX_QUOTE_MARKS);
      if (blankBefore && output.length > 0) {
        output.push("> ".repeat(Math.min(depth, previousDepth)).trimEnd());
      }
      output.push("> ".repeat(depth) + text);
      previousDepth = depth;
    }
    return output.join("\n");
  }

  #finished(raw: string): string {
    const spaced = raw.includes(GAP)
      ? raw.replace(GAPS, GAP).replace(GAP_BEFORE_PUNCTUATION, "").replaceAll(GAP, " ")
      : raw;
    const text = withShiftsWritten(this.#isPreformatted ? spaced : spaced.replace(/ {2,}/g, " "));
    return this.#isPreformatted ? text.trimEnd() : text.replace(/ {2,}/g, " ").trim();
  }
}
