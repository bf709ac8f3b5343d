/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_FORMS = new Map(
  Object.entries({ ß: "ss", ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ı: "i", ς: "σ", "’": "'" }),
);
/** Accents, and the vowel marks that Hebrew and Arabic usually leave out. */
const ACCENTS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u00ad]/gu;

/** Scripts that are written without spaces, and so are wrapped anywhere. */
export const UNSPACED = String.raw`[\u0e00-\u0eff\u3000-\u9fff\uff00-\uffef]`;
const TO_LOOSEN = new RegExp(
  String.raw`(?<=\p{L})-\n(?=\p{Ll})|(?<=${UNSPACED})\n(?=${UNSPACED})|(?<=\p{L})-(?=\p{Ll})|\P{ASCII}`,
  "gu",
);

function loosen(found: string): string {
  if (/^[-\n]/.test(found)) return "";
  const plain = found.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  return PLAIN_FORMS.get(plain) ?? plain;
}

/** A text without case, accents or breaks inside words, which knows the way back to its source. */
export class LooseText {
  readonly text: string;
  /** From each of these places on, the source is ahead by the shift of the same index. */
  readonly #places: number[] = [];
  readonly #shifts: number[] = [];

  constructor(source: string) {
    const known = new Map<string, string>();
    let shift = 0;
    const replaced = source.replace(TO_LOOSEN, (found, at: number) => {
      const plain = known.get(found) ?? loosen(found);
      known.set(found, plain);
      if (plain.length !== found.length) {
        shift += found.length - plain.length;
        this.#places.push(at + found.length - shift);
        this.#shifts.push(shift);
      }
      return plain;
    });
    this.text = replaced.toLowerCase();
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
