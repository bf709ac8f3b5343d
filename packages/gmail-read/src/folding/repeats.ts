import type { Address } from "@triptych-mcp/core/mail";
import type { EarlierText } from "./earlier-text.ts";
import { textOf } from "./lines.ts";
import { isNotice, SIGN_OFF, SIGNATURE_MARK } from "./phrases.ts";
import type { WordedLine } from "./quotes.ts";

/** Lines from `start` up to `end`. */
type Stretch = [start: number, end: number];

/** A marker would save nothing on fewer characters. */
const MIN_LENGTH = 30;
/** A longer line was not wrapped, so it is a paragraph by itself. */
const MAX_WRAPPED_LINE = 100;
const MAX_SIGNATURE_LINE = 150;
/** A signature can hold a line or two that change, such as a ticket's number. */
const MAX_CHANGED_LINES = 2;

const CONTACT = /\d[\d ().-]{7}\d|\w@\w|www\.|https?:/;
const SENTENCE_END = /\p{L}{4}[.?!]$|[。:：]$/u;
/** A postscript or a receipt's amount is meant each time, however often it is the same. */
const ALWAYS_MEANT =
  /^P\.?P?\.?S\b|^(?=.{0,60}$).*(?:\p{Sc} ?\d|\d ?\p{Sc}|(?<![\d.])\d+[.,]\d\d(?: [A-Z]{3})?$)/u;

function paragraphsOf(lines: readonly WordedLine[], quoted: readonly boolean[]): Stretch[] {
  const paragraphs: Stretch[] = [];
  let open: Stretch | undefined;
  for (const [index, { text, isQuoted }] of lines.entries()) {
    const isOwn = text !== "" && !isQuoted && !quoted[index];
    const standsAlone = text.length > MAX_WRAPPED_LINE;
    if (isOwn && open && !standsAlone) open[1]++;
    else if (isOwn) {
      open = [index, index + 1];
      paragraphs.push(open);
    }
    if (!isOwn || standsAlone) open = undefined;
  }
  return paragraphs;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** Short lines that are no sentences, with a way to reach their author under the first. */
function isCard([first = "", ...rest]: string[]): boolean {
  const isShort = (text: string): boolean =>
    text.length <= MAX_SIGNATURE_LINE && !SENTENCE_END.test(text);
  return (
    [first, ...rest].every(isShort) &&
    !/[\d:]/.test(first) &&
    rest.some((text) => CONTACT.test(text))
  );
}

function opensSignature(text: string, names: ReadonlySet<string>): boolean {
  if (text.length > MAX_SIGNATURE_LINE) return false;
  const words = wordsIn(text.split(/[|,·•–(]/)[0] ?? "");
  const isName = words.length > 0 && words.every((word) => names.has(word));
  return isName || SIGNATURE_MARK.test(text) || SIGN_OFF.test(text);
}

/**
 * Finds the signature, disclaimers and banners of one body. Being a repeat is not enough, since a
 * reminder or a second receipt repeats what it means to say.
 */
export class RepeatCheck {
  readonly #lines: readonly WordedLine[];
  readonly #paragraphs: Stretch[];
  readonly #notices: Stretch[];
  /** The lines at which a signature could begin. */
  readonly #openers = new Set<number>();

  constructor(lines: readonly WordedLine[], quoted: readonly boolean[], sender: Address) {
    this.#lines = lines;
    this.#paragraphs = paragraphsOf(lines, quoted);
    this.#notices = this.#paragraphs.filter((each) => isNotice(textOf(lines, ...each)));
    const names = new Set(wordsIn(`${sender.name ?? ""} ${sender.address.split("@")[0]}`));
    for (const [start, end] of this.#paragraphs) {
      const texts = lines.slice(start, end).map(({ text }) => text);
      if (isCard(texts)) this.#openers.add(start);
      for (const [at, text] of texts.entries()) {
        if (opensSignature(text, names)) this.#openers.add(start + at);
      }
    }
    // The first line, after any banner, is a greeting, a thank-you or a letterhead.
    const [first, second] = this.#paragraphs;
    if (first) this.#openers.delete(first[0]);
    if (second && first === this.#notices[0]) this.#openers.delete(second[0]);
  }

  get hasCandidates(): boolean {
    return this.#openers.size + this.#notices.length > 0;
  }

  /** The stretches that an earlier message of the sender holds. */
  find(earlier: EarlierText): Stretch[] {
    const lines = this.#lines;
    const isRepeat = lines.map(() => false);
    for (const [start, end] of this.#paragraphs) {
      const paragraph = lines.slice(start, end);
      const isWhole = earlier.hasLines(paragraph);
      for (const [at, line] of paragraph.entries()) {
        isRepeat[start + at] =
          (isWhole || earlier.hasLines([line])) && !ALWAYS_MEANT.test(line.text);
      }
    }
    const folds = lines.map(() => false);
    const signature = this.#signatureStart(isRepeat);
    for (const [start, end] of this.#paragraphs) {
      for (let index = Math.max(start, signature); index < end; index++) {
        folds[index] = isRepeat[index] === true;
      }
    }
    for (const notice of this.#notices)
      folds.fill(true, notice[0], this.#noticeEnd(notice, isRepeat));

    const stretches: Stretch[] = [];
    let open: Stretch | undefined;
    for (const [index, { text }] of lines.entries()) {
      if (folds[index] && open) open[1] = index + 1;
      else if (folds[index]) {
        open = [index, index + 1];
        stretches.push(open);
      } else if (text !== "") open = undefined;
    }
    return stretches.filter((each) => textOf(lines, ...each).length >= MIN_LENGTH);
  }

  /** A gateway may leave no gap between its banner and the author's first line. */
  #noticeEnd([start, paragraphEnd]: Stretch, isRepeat: boolean[]): number {
    let end = start;
    while (end < paragraphEnd && isRepeat[end]) end++;
    if (end === paragraphEnd) return end;
    while (end > start && !/[.!。\]]$/.test(this.#lines[end - 1]?.text ?? "")) end--;
    return isNotice(textOf(this.#lines, start, end)) ? end : start;
  }

  /** The highest opener from which the body is, to its end, nearly as it was before. */
  #signatureStart(isRepeat: boolean[]): number {
    const { length } = this.#lines;
    let signature = length;
    let changed = 0;
    for (const [start, end] of this.#paragraphs.toReversed()) {
      for (let index = end - 1; index >= start; index--) {
        if (!isRepeat[index]) {
          if (signature < length || ++changed > MAX_CHANGED_LINES) return signature;
        } else if (this.#openers.has(index)) signature = index;
      }
    }
    return signature;
  }
}
