/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_FORMS = new Map([
  ...Object.entries({ ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ" }),
  ["’", "'"],
  ["\u2010", "-"],
]);
/** Accents, and the vowel marks that Hebrew and Arabic usually leave out. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad]/gu;

/** Scripts that are written without spaces, and so are wrapped anywhere. */
export const UNSPACED = String.raw`[\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]`;
const HYPHEN = String.raw`[-\u2010\u2011]`;
const SPACE = String.raw`[ \u00a0\u2009\u202f]`;
/** As in "long-term", "A-17" and "10–12". */
const INNER_HYPHEN = String.raw`(?<=[\p{L}\p{M}\d])${HYPHEN}(?=[\p{L}\d])|(?<=\d)\u2013(?=\d)`;
const LINE_END_IN_WORD = String.raw`(?<=[\p{L}\p{M}])${HYPHEN}\n(?=\p{L})|(?<=${UNSPACED})\n(?=${UNSPACED})`;
/** What parts the thousands of an amount, the groups of a long number, or an amount and its sign. */
const BREAK_IN_NUMBER = [
  String.raw`(?<=\d)(?:[,.'’]|${SPACE})(?=\d{3}(?!\d))`,
  String.raw`(?<=\d\d)${SPACE}(?=\d\d)`,
  String.raw`(?<=\d)${SPACE}(?=\p{Sc})|(?<=\p{Sc})${SPACE}(?=\d)`,
].join("|");
/** Most characters are plain letters, and the first test passes over those quickly. */
const TO_LOOSEN = new RegExp(
  String.raw`(?!\w)(?:(${INNER_HYPHEN}|${LINE_END_IN_WORD}|${BREAK_IN_NUMBER})|\P{ASCII})`,
  "gu",
);
const DECIMAL_COMMA = /(?<=\d),(?=\d)/g;
export const INNER_HYPHENS = new RegExp(INNER_HYPHEN, "gu");

function loosen(found: string): string {
  const plain = found.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  return PLAIN_FORMS.get(plain) ?? plain;
}

/** A text without case, accents or breaks inside words and numbers, which knows the way back to its source. */
export class LooseText {
  readonly text: string;
  readonly #source: string;
  /** From each of these places on, the source is ahead by the shift of the same index. */
  readonly #places: number[] = [];
  readonly #shifts: number[] = [];

  constructor(source: string) {
    this.#source = source;
    const known = new Map<string, string>();
    let shift = 0;
    const replaced = source.replace(TO_LOOSEN, (found, inWord: string | undefined, at: number) => {
      const plain = inWord ? "" : (known.get(found) ?? loosen(found));
      if (!inWord) known.set(found, plain);
      if (plain.length !== found.length) {
        shift += found.length - plain.length;
        this.#places.push(at + found.length - shift);
        this.#shifts.push(shift);
      }
      return plain;
    });
    this.text = replaced.toLowerCase().replace(DECIMAL_COMMA, ".");
  }

  /** Whether a break was taken out here, as before the "term" of "long-term". */
  followsBreak(place: number): boolean {
    return /[\p{P}\p{Zs}]/u.test(this.#source.charAt(this.inSource(place) - 1));
  }

  inSource(place: number): number {
    let [low, high] = [0, this.#places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#places[middle] ?? 0) <= place) low = middle + 1;
      else high = middle;
    }
    return place + (this.#shifts[low - 1] ?? 0);
  }
}
