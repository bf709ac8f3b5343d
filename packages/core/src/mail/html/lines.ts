import { stripInvisible } from "../parse/invisible.ts";

export interface Line {
  /** Empty once a table has merged the line into its row. */
  text: string;
  quoteDepth: number;
  blankBefore: boolean;
}

/** Deeper quotes keep their text and get no further marks. */
const MAX_QUOTE_MARKS = 8;

const PRINTABLE_ASCII = /^[ -~\t\r\n]*$/;

/** Collects text into lines, collapsing whitespace as a browser does and blank lines to one. */
export class LineWriter {
  readonly lines: Line[] = [];
  hadHiddenText = false;
  quoteDepth = 0;
  /** Opens the next line that has text: a bullet, a number or a heading mark. */
  marker = "";
  #pending = "";
  #hasWords = false;
  #isStruck = false;
  #isPreformatted = false;
  #blankBefore = false;

  write(text: string): void {
    this.#pending += text;
    this.#hasWords ||= /\S/.test(text);
  }

  writePreformatted(text: string): void {
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) this.lineBreak();
      this.write(line);
      this.#isPreformatted = true;
    }
  }

  /** Opens or closes `~~` before `next`, since a price that is struck out no longer holds. */
  strike(isStruck: boolean, next = ""): void {
    if (isStruck === this.#isStruck || (isStruck && !/\S/.test(next))) return;
    this.#pending += "~~";
    this.#isStruck = isStruck;
  }

  /** Adds to the text written last, even if a block has ended its line since. */
  append(text: string): void {
    const last = this.#hasWords ? undefined : this.lines.findLast((line) => line.text !== "");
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
    this.strike(false);
    const raw = this.#pending;
    const text = raw && this.#clean(raw);
    this.#pending = "";
    this.#hasWords = false;
    this.#isPreformatted = false;
    if (text === "") {
      // Outlook writes a blank line as a paragraph that holds one no-break space.
      this.#blankBefore ||= raw.includes("\u00a0");
      return false;
    }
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

  #clean(raw: string): string {
    let text = raw;
    if (!PRINTABLE_ASCII.test(raw)) {
      const visible = stripInvisible(raw);
      this.hadHiddenText ||= visible.hadHiddenText;
      text = visible.text.replace(/[\u00a0\u2007\u2800]/g, " ");
    }
    return this.#isPreformatted ? text.trimEnd() : text.replace(/\s{2,}|[\t\r\n]/g, " ").trim();
  }
}
