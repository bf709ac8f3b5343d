import { median } from "../geometry.ts";
import { isDrawnNext, type RuleTest, textOf, WORD_GAP, type Word } from "./words.ts";

/** Words that stand together, with a wide gap or a border on each side. */
export type Cell = { words: Word[]; left: number; right: number };
export type Row = { cells: Cell[]; baseline: number; size: number };

type Line = { words: Word[]; baseline: number; size: number };

/** The gap, in ems, that begins a new cell. Justified text stretches its spaces. */
const CELL_GAP = { withSpace: 1.1, inDoubt: 0.75, withoutSpace: 0.4 };
const WIDEST_SPACE = 2.5;

/** Rows from the top of the page down, each with its cells from the left. */
export function toRows(words: Word[], isRuled: RuleTest): Row[] {
  return withMarksOnTheirWords(mergeNear(linesOf(words)), words).map(
    ({ words, baseline, size }) => ({
      cells: cellsOf(words, isRuled),
      baseline,
      size,
    }),
  );
}

function linesOf(words: Word[]): Line[] {
  const lines: Line[] = [];
  for (const word of words.toSorted((a, b) => b.baseline - a.baseline)) {
    const line = lines.at(-1);
    if (line && line.baseline - word.baseline <= 0.15 * Math.min(line.size, word.size)) {
      line.words.push(word);
      line.size = Math.min(line.size, word.size);
    } else lines.push({ words: [word], baseline: word.baseline, size: word.size });
  }
  return lines;
}

/** Joins raised marks to their line, and an amount that is centred in its row to the label beside it. */
function mergeNear(lines: Line[]): Line[] {
  const rowOf = lines.map((line, at) => ({ ...line, first: at, last: at }));
  const seams = lines
    .slice(1)
    .map((line, at) => ({ at, drop: (lines[at]?.baseline ?? 0) - line.baseline }));
  for (const { at } of seams.sort((a, b) => a.drop - b.drop)) {
    const [upper, lower] = [rowOf[at], rowOf[at + 1]];
    if (!upper || !lower || !fits(upper, lower)) continue;
    const { baseline, size } = lower.size > 1.1 * upper.size ? lower : upper;
    const words = [...upper.words, ...lower.words];
    const row = { words, baseline, size, first: upper.first, last: lower.last };
    rowOf.fill(row, row.first, row.last + 1);
  }
  return [...new Set(rowOf)];
}

/** A power may be level with something else, such as a fraction's top, that keeps it off its line. */
function withMarksOnTheirWords(lines: Line[], words: Word[]): Line[] {
  const lineOf = new Map(lines.flatMap((line) => line.words.map((word) => [word, line])));
  for (const line of lines) line.words = [];
  for (const [at, word] of words.entries()) {
    const last = words[at - 1];
    const line = lineOf.get(last && isMarkOn(last, word) ? last : word);
    line?.words.push(word);
  }
  return lines.filter((line) => line.words.length > 0);
}

function isMarkOn(word: Word, mark: Word): boolean {
  const rise = (mark.baseline - word.baseline) / word.size;
  const touches = Math.abs(mark.left - word.right) < 0.1 * word.size;
  return touches && mark.size < 0.9 * word.size && rise > 0.15 && rise < 0.6;
}

function fits(upper: Line, lower: Line): boolean {
  const drop = upper.baseline - lower.baseline;
  const [small, large] = [Math.min(upper.size, lower.size), Math.max(upper.size, lower.size)];
  const isAskew = drop < 0.95 * large && (isAmountOf(upper, lower) || isAmountOf(lower, upper));
  if (isAskew) return true;
  if (drop > Math.min(0.72 * large, 1.1 * small) && !hangsOn(upper, lower)) return false;
  // What is typed on a line of underscores or dots stands just above it.
  const solid = ({ words }: Line): Word[] => words.filter((word) => !/[_.…]{3}/.test(textOf(word)));
  if (drop < 0.25 * small && large < 2 * small) return true;
  const below = new Set(solid(lower));
  const reach = { upper: -Infinity, lower: -Infinity };
  for (const word of [...solid(upper), ...below].sort((a, b) => a.left - b.left)) {
    const [own, other] = below.has(word)
      ? (["lower", "upper"] as const)
      : (["upper", "lower"] as const);
    if (Math.min(reach[other], word.right) - word.left > 0.35 * small) return false;
    reach[own] = Math.max(reach[own], word.right);
  }
  return true;
}

/** Numbers with no words of their own, which stand clear to the right of a label. */
function isAmountOf(label: Line, { words }: Line): boolean {
  const hasWord = (word: Word): boolean => /\p{Ll}{3}|\p{L}{4}/u.test(textOf(word));
  if (words.some(hasWord) || !words.some((word) => /\d/.test(textOf(word)))) return false;
  const start = words.reduce((least, { left }) => Math.min(least, left), Infinity);
  return label.words.some(hasWord) && label.words.every(({ right }) => right + label.size < start);
}

/** The cents of a large price are raised by more than the height of the small words in its line. */
function hangsOn(upper: Line, lower: Line): boolean {
  const drop = upper.baseline - lower.baseline;
  return lower.words
    .filter(({ size }) => size > 1.3 * upper.size && drop < 0.6 * size)
    .some(({ right, size }) =>
      upper.words.some(({ left }) => Math.abs(left - right) < 0.15 * size),
    );
}

function cellsOf(words: Word[], isRuled: RuleTest): Cell[] {
  const cells: Cell[] = [];
  words.sort((a, b) => a.left - b.left);
  const typesSpaces = words.some(({ spaceAfter }) => spaceAfter);
  const stretched = stretchedSpace(words);
  for (const word of words) {
    const cell = cells.at(-1);
    const last = cell?.words.at(-1);
    if (last && isOverprint(last, word)) continue;
    const gap = cell ? word.left - cell.right : Infinity;
    // TeX leaves more room after a sentence.
    const isAfterStop = gap < 3.2 * stretched && /\p{L}[.,:?]$/u.test(last ? textOf(last) : "");
    const isSpace = isAlike(gap, stretched, word) || (isAfterStop && /^\p{L}/u.test(textOf(word)));
    const isNear =
      last && ((isSpace && isDrawnNext(last, word)) || gap <= cellGap(last, word, typesSpaces));
    if (cell && isNear && !isRuled(last, word)) {
      cell.words.push(word);
      cell.right = Math.max(cell.right, word.right);
    } else cells.push({ words: [word], left: word.left, right: word.right });
  }
  return cells;
}

/** The width of every space in a justified line, which is told by its words in small letters. */
function stretchedSpace(words: Word[]): number {
  const gaps = words.flatMap((word, at) => {
    const gap = word.left - (words[at - 1]?.right ?? -Infinity);
    const narrowest = word.spaceBefore ? CELL_GAP.withoutSpace : WORD_GAP;
    const isSpace = gap > narrowest * word.size && gap < WIDEST_SPACE * word.size;
    return isSpace && /^\p{Ll}/u.test(textOf(word)) ? [{ gap, word }] : [];
  });
  const usual = median(gaps.map(({ gap }) => gap));
  return gaps.filter(({ gap, word }) => isAlike(gap, usual, word)).length >= 3 ? usual : Number.NaN;
}

function isAlike(gap: number, other: number, { size }: Word): boolean {
  return Math.abs(gap - other) < 0.06 * size;
}

/** Bold type and shadows are made by drawing a word twice. */
function isOverprint(last: Word, word: Word): boolean {
  const shift = Math.min(0.25 * word.size, (word.right - word.left) / 2);
  return word.left - last.left < shift && textOf(last) === textOf(word);
}

/** Some programs type no spaces at all, and then only a wide gap means more than a new word. */
function cellGap(last: Word, word: Word, typesSpaces: boolean): number {
  const size = Math.min(last.size, word.size);
  const isBetweenDigits = /\d$/.test(textOf(last)) && /^\d/.test(textOf(word));
  // A space at the end of a line says nothing of the gap to the next column, which is drawn later.
  if (!isDrawnNext(last, word) && !isBetweenDigits) return size * CELL_GAP.inDoubt;
  if (last.spaceAfter || word.spaceBefore) {
    return size * (isBetweenDigits ? CELL_GAP.inDoubt : CELL_GAP.withSpace);
  }
  // A quantity of 2 that is set close to a price of 450.00 must not read as 2 450.00.
  if (isBetweenDigits && word.typesSpaces && word.order !== last.endOrder) return size * WORD_GAP;
  return size * (isBetweenDigits || typesSpaces ? CELL_GAP.withoutSpace : CELL_GAP.inDoubt);
}
