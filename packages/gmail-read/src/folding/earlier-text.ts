import { splitLines } from "./lines.ts";
import { type Wording, wordingOf } from "./wording.ts";

/** A place in the earlier text. */
interface Cursor {
  line: number;
  offset: number;
}

/** A quoted line, and whether it is the first of the message that it quotes. */
export interface QuotedLine {
  text: string;
  opensMessage: boolean;
}

/** Stands before each message. No wording contains it, so no match runs across it. */
const BOUNDARY = "\n";
/** Fewer characters than this, such as "Yes, please", can match by chance. */
const MIN_EVIDENCE = 24;
const KEY_LENGTH = 12;
const MAX_CANDIDATES = 8;
const LOOK_AHEAD_LINES = 6;
const SEARCH_AHEAD = 2000;

/**
 * The text of a thread so far. Quoted lines are followed through it word by word, so wrapping
 * does not matter, while a line that was added or edited breaks the trail and is not held.
 */
export class EarlierText {
  readonly #lines: string[] = [];
  /** The latest lines with a given wording, or a given start. */
  readonly #index = new Map<string, number[]>();
  readonly #links = new Set<string>();
  /** A chain repeats each line in every later message. */
  readonly #wordings = new Map<string, Wording>();

  add(text: string): void {
    const first = this.#lines.push(BOUNDARY);
    for (const line of splitLines(text)) {
      const { words, links } = this.#wording(line.text);
      if (words !== "") this.#lines.push(words);
      for (const link of links) this.#links.add(link);
    }
    // Backwards, so that a message's own words outrank its quotes.
    for (let line = this.#lines.length - 1; line >= first; line--) {
      for (const key of keysOf(this.#lines[line] ?? "", line === first)) {
        const known = this.#index.get(key);
        if (!known) this.#index.set(key, [line]);
        else if (known.push(line) > MAX_CANDIDATES) known.shift();
      }
    }
  }

  /** For each line of a quote, whether an earlier message holds it; undefined if it has no words. */
  holds(quote: readonly QuotedLine[]): (boolean | undefined)[] {
    const wordings = quote.map(({ text }) => this.#wording(text));
    const sequence = wordings.flatMap(({ words }) => words || []);
    let position = 0;
    let cursor: Cursor | undefined;
    let isOnTrail = false;
    let opensMessage = false;
    return wordings.map(({ words, targets }, index) => {
      opensMessage ||= quote[index]?.opensMessage === true;
      const hasNewLink = targets.some((target) => !this.#links.has(target));
      if (words === "") return hasNewLink ? false : undefined;
      const ahead = sequence.slice(position, position++ + LOOK_AHEAD_LINES);
      const continued = cursor && this.#continue(cursor, ahead);
      const nearby = cursor && !continued ? this.#searchAhead(cursor, words) : undefined;
      const found = continued ?? nearby ?? this.#lookUp(ahead, opensMessage);
      // Words dropped from the middle of a sentence, such as "not", are an edit.
      const skipsWords = isOnTrail && nearby !== undefined && !opensMessage;
      isOnTrail = (found ?? (cursor && this.#advance(cursor, words))) !== undefined;
      cursor = found ?? cursor;
      opensMessage = false;
      return found !== undefined && !skipsWords && !hasNewLink;
    });
  }

  #wording(text: string): Wording {
    let wording = this.#wordings.get(text);
    if (!wording) {
      wording = wordingOf(text);
      this.#wordings.set(text, wording);
    }
    return wording;
  }

  /** The cursor after `words`, if they are what comes next. */
  #advance(from: Cursor, words: string): Cursor | undefined {
    let { line, offset } = from;
    let matched = 0;
    while (matched < words.length) {
      const text = this.#lines[line] ?? BOUNDARY;
      const length = Math.min(text.length - offset, words.length - matched);
      if (text.slice(offset, offset + length) !== words.slice(matched, matched + length)) {
        return undefined;
      }
      matched += length;
      offset += length;
      if (offset === text.length) [line, offset] = [line + 1, 0];
    }
    return { line, offset };
  }

  /** How many characters of the lines ahead match from a place on. */
  #reach(from: Cursor, ahead: string[]): number {
    let cursor: Cursor | undefined = from;
    let reach = 0;
    for (const words of ahead) {
      cursor = this.#advance(cursor, words);
      if (!cursor) break;
      reach += words.length;
    }
    return reach;
  }

  #continue(from: Cursor, ahead: string[]): Cursor | undefined {
    const [words = ""] = ahead;
    const next = this.#advance(from, words);
    // An answer "No" is not the start of the quoted line "No problem" below it.
    const isChance =
      next?.offset !== 0 && words.length < MIN_EVIDENCE && this.#reach(from, ahead) <= words.length;
    return isChance ? undefined : next;
  }

  /** Picks up the trail further on in a paragraph, where the index does not reach. */
  #searchAhead({ line, offset }: Cursor, words: string): Cursor | undefined {
    if (words.length < MIN_EVIDENCE) return undefined;
    const rest = this.#lines[line]?.slice(offset, offset + SEARCH_AHEAD) ?? "";
    const gap = ` ${rest}`.indexOf(` ${words.slice(0, MIN_EVIDENCE)}`);
    return gap < 0 ? undefined : this.#advance({ line, offset: offset + gap }, words);
  }

  #lookUp(ahead: string[], opensMessage: boolean): Cursor | undefined {
    const [words = ""] = ahead;
    let best: Cursor | undefined;
    let bestReach = 0;
    for (const key of keysOf(words, opensMessage)) {
      const needed = key.startsWith(BOUNDARY) ? 1 : MIN_EVIDENCE;
      for (const line of this.#index.get(key)?.toReversed() ?? []) {
        const reach = this.#reach({ line, offset: 0 }, ahead);
        if (reach >= needed && reach > bestReach) [best, bestReach] = [{ line, offset: 0 }, reach];
      }
    }
    return best && this.#advance(best, words);
  }
}

function keysOf(words: string, opensMessage: boolean): string[] {
  const start = words.slice(0, KEY_LENGTH);
  const keys = start === words ? [words] : [words, start];
  return opensMessage ? [BOUNDARY + start, ...keys] : keys;
}
