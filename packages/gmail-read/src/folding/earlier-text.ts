import { SHORTENED } from "@triptych-mcp/core/mail";
import { splitLines } from "./lines.ts";
import type { Wording } from "./wording.ts";

/** A place in an earlier message. */
export interface Place {
  line: number;
  offset: number;
}

export const START: Place = { line: 0, offset: 0 };

const KEY_LENGTH = 10;
const MAX_CANDIDATES = 8;
const SEARCH_AHEAD = 2000;
const NEVER_SHORTENED_LENGTH = 60;

/** The wording of one message, indexed so that quotes of it can be followed. */
export class EarlierText {
  readonly #lines: string[] = [];
  /** The first lines with a given wording, or a given start. */
  readonly #index = new Map<string, number[]>();
  readonly #links = new Set<string>();
  readonly #hasShortenedLinks: boolean;

  constructor(text: string, wordingOf: (line: string) => Wording) {
    this.#hasShortenedLinks = text.includes(SHORTENED);
    for (const line of splitLines(text)) {
      const { words, links } = wordingOf(line.text);
      for (const link of links) this.#links.add(link);
      if (words === "") continue;
      for (const key of keysOf(words)) {
        const known = this.#index.get(key);
        if (!known) this.#index.set(key, [this.#lines.length]);
        else if (known.length < MAX_CANDIDATES) known.push(this.#lines.length);
      }
      this.#lines.push(words);
    }
  }

  /** A link that was shortened here can be whole in a quote, which has fewer of them. */
  hasLink(link: string): boolean {
    return (
      this.#links.has(link) || (this.#hasShortenedLinks && link.length > NEVER_SHORTENED_LENGTH)
    );
  }

  /** Whether these lines stand here as whole lines, however they are wrapped. */
  hasLines(lines: readonly Wording[]): boolean {
    const words = lines.map((line) => line.words).join("");
    const hasWords =
      words === "" ||
      this.candidates(words).some((from) => this.advance(from, words)?.offset === 0);
    return hasWords && lines.every(({ targets }) => targets.every((link) => this.hasLink(link)));
  }

  isEnd({ line }: Place): boolean {
    return line === this.#lines.length;
  }

  /** The starts of lines that begin as `words` do. */
  candidates(words: string): Place[] {
    const lines = keysOf(words).flatMap((key) => this.#index.get(key) ?? []);
    return lines.map((line) => ({ line, offset: 0 }));
  }

  /** The place after `words`, if they are what comes next. */
  advance(from: Place, words: string): Place | undefined {
    let { line, offset } = from;
    let matched = 0;
    while (matched < words.length) {
      const text = this.#lines[line];
      if (text === undefined) return undefined;
      const length = Math.min(text.length - offset, words.length - matched);
      if (!text.startsWith(words.slice(matched, matched + length), offset)) return undefined;
      matched += length;
      offset += length;
      if (offset === text.length) [line, offset] = [line + 1, 0];
    }
    return { line, offset };
  }

  /** How many characters of the lines ahead match from a place on. */
  reach(from: Place, ahead: readonly string[]): number {
    let place: Place | undefined = from;
    let reach = 0;
    for (const words of ahead) {
      place = this.advance(place, words);
      if (!place) break;
      reach += words.length;
    }
    return reach;
  }

  /** Where `words` come further on in a paragraph, which the index does not reach. */
  searchAhead({ line, offset }: Place, words: string): Place | undefined {
    const gap = this.#lines[line]?.slice(offset, offset + SEARCH_AHEAD).indexOf(words) ?? -1;
    return gap < 0 ? undefined : { line, offset: offset + gap };
  }
}

function keysOf(words: string): string[] {
  return words.length > KEY_LENGTH ? [words, words.slice(0, KEY_LENGTH)] : [words];
}
