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
/** A hyphen between two letters, whatever their case, or a line's end in a script without spaces. */
const BREAK_IN_WORD = String.raw`(?<=[\p{L}\p{M}])${HYPHEN}\n?(?=\p{L})|(?<=${UNSPACED})\n(?=${UNSPACED})`;
const TO_LOOSEN = new RegExp(String.raw`(${BREAK_IN_WORD})|\P{ASCII}`, "gu");
export const INNER_HYPHENS = new RegExp(String.raw`(?<=[\p{L}\p{M}])${HYPHEN}(?=\p{L})`, "gu");
const IS_HYPHEN = new RegExp(HYPHEN);

function loosen(found: string): string {
  const plain = found.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  return PLAIN_FORMS.get(plain) ?? plain;
}

/** A text without case, accents or breaks inside words, which knows the way back to its source. */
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
    this.text = replaced.toLowerCase();
  }

  /** Whether a hyphen was taken out here, as before the "term" of "long-term". */
  followsHyphen(place: number): boolean {
    return IS_HYPHEN.test(this.#source.charAt(this.inSource(place) - 1));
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
