import { type Box, type Matrix, move, moveBox } from "../geometry.ts";
import type { Glyph } from "../glyphs.ts";

/** Text with no gap in it, on a page that has been turned so that it runs from left to right. */
export type Word = {
  /** Its glyphs, from left to right. */
  letters: string[];
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** When its first and last glyphs were drawn. */
  order: number;
  endOrder: number;
  isStruck: boolean;
  /** The file itself has a space before or after it. */
  spaceBefore: boolean;
  spaceAfter: boolean;
  /** Its page has spaces. Some programs, such as TeX, only leave gaps. */
  typesSpaces: boolean;
};

/** Gaps are measured in ems: as a share of the font's size. */
export const WORD_GAP = 0.14;
/** The parts of one number meet between these two, even where they are drawn apart. */
const NUMBER_GAP = 0.06;
const TIGHTEST_KERNING = -0.15;
export const OVERLAP = -0.3;
const NARROWEST_TRACKING = 0.1;
const WIDEST_TRACKING = 0.55;
/** No font's space is narrower. */
const NARROWEST_SPACE = 0.2;
const WORD_OR_AMOUNT = /^(?=.{4}).*\p{L}{2}|\d[.,/]\d|\p{Sc}\d/u;

export const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u30fc\u3000-\u303f\uff00-\uffef]/u;
export const RIGHT_TO_LEFT = /[\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3\u06fa-\u07b1]/;

/** Whether most of the words that have letters are Hebrew, Arabic or the like. */
export function readsFromRight(words: Word[]): boolean {
  const lettered = words.map(textOf).filter((text) => /\p{L}/u.test(text));
  return lettered.filter((text) => RIGHT_TO_LEFT.test(text)).length > lettered.length / 2;
}

export function textOf({ letters }: Word): string {
  return letters.join("");
}

/** Joins glyphs in the order of drawing, so that text which runs into other text stays apart from it. */
export function toWords(glyphs: Glyph[], turn: Matrix, isRuled: RuleTest): Word[] {
  const typesSpaces = glyphs.filter(({ text }) => text === " ").length > 0.02 * glyphs.length;
  const pieces = glyphs.map((glyph) => pieceOf(glyph, turn, typesSpaces));
  // PDFium reverses such scripts, and with them the order of whatever shares their line.
  if (glyphs.some(({ text }) => RIGHT_TO_LEFT.test(text))) {
    pieces.sort((a, b) => a.order - b.order || a.left - b.left);
  }
  const stretches = stretchesOf(pieces);
  const lineOf = ([first]: Word[]): string => `${first?.size} ${Math.round(first?.baseline ?? 0)}`;
  const trackings = new Map<string, Set<number>>();
  for (const stretch of spacedOut(stretches)) {
    const known = trackings.get(lineOf(stretch)) ?? new Set();
    trackings.set(lineOf(stretch), known.add(Number(narrowestGap(stretch).toFixed(2))));
  }
  return stretches.flatMap((stretch) => {
    const gap = narrowestGap(stretch);
    const known = [...(trackings.get(lineOf(stretch)) ?? [])];
    const isAsItsLine = known.some((tracking) => Math.abs(gap - tracking) < WORD_GAP / 2);
    const isDigits = stretch.every((piece) => /\d/.test(textOf(piece)));
    const isSlight = stretch.length > 2 && gap < (isDigits ? WORD_GAP : NARROWEST_SPACE);
    const isTracked = isAsItsLine || isSlight;
    return splitAtGaps(stretch, isTracked ? Math.max(0, gap) : 0, isRuled);
  });
}

/** Whether one word was drawn straight after the other, give or take a space or a line. */
export function isDrawnNext(left: Word, right: Word): boolean {
  return (
    Math.min(Math.abs(right.order - left.endOrder), Math.abs(left.order - right.endOrder)) <= 3
  );
}

/** Whether a table's border stands between two neighbours. */
export type RuleTest = (left: Word, right: Word) => boolean;

function pieceOf(glyph: Glyph, turn: Matrix, typesSpaces: boolean): Word {
  const { text, origin, box, run, isStruck = false } = glyph;
  const start = move(origin, turn);
  const room: Box = moveBox(box, turn);
  // The upright box around a slanting glyph is too wide, but has the same centre.
  const isSlanting = Math.abs(turn.a * turn.b) > 0.05;
  const overhang = Math.max(0, run.lean) * (room.top - start.y);
  const end = isSlanting ? room.left + room.right - start.x : room.right - overhang;
  return {
    letters: [text],
    left: start.x,
    right: Math.max(start.x, end),
    baseline: start.y,
    size: run.size,
    order: run.order,
    endOrder: run.order,
    isStruck,
    spaceBefore: false,
    spaceAfter: false,
    typesSpaces,
  };
}

/** Glyphs that follow one another in one style, with no space and no wide gap between them. */
function stretchesOf(pieces: Word[]): Word[][] {
  const stretches: Word[][] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.letters[0] === " ") continue;
    const [last, next] = [pieces[at - 1], pieces[at + 1]];
    piece.spaceBefore = last?.letters[0] === " " && touches(last, piece);
    piece.spaceAfter = next?.letters[0] === " " && touches(piece, next);
    if (last && isSmallCapital(last, piece)) piece.size = last.size;
    const continues =
      last !== undefined &&
      last.letters[0] !== " " &&
      last.isStruck === piece.isStruck &&
      Math.abs(last.size - piece.size) < 0.1 * piece.size &&
      touches(last, piece);
    if (continues) stretches.at(-1)?.push(piece);
    else stretches.push([piece]);
  }
  return stretches;
}

function isSmallCapital(last: Word, piece: Word): boolean {
  const isSmaller = piece.size < 0.9 * last.size && piece.size > 0.6 * last.size;
  if (!isSmaller || Math.abs(last.baseline - piece.baseline) > 0.01 * last.size) return false;
  return touches(last, piece) && /^\p{LC}{2}$/u.test(textOf(last) + textOf(piece));
}

function touches(left: Word, right: Word): boolean {
  const gap = (right.left - left.right) / right.size;
  const isAccent = /^[\p{M}\p{Sk}]/u;
  const mayOverlap = (): boolean =>
    gap > -1.2 && [left, right].some(({ letters }) => isAccent.test(letters[0] ?? ""));
  const isLevel = Math.abs(left.baseline - right.baseline) < 0.15 * right.size;
  return isLevel && gap < WIDEST_TRACKING && (gap > OVERLAP || mayOverlap());
}

function splitAtGaps(stretch: Word[], tracking: number, isRuled: RuleTest): Word[] {
  const words: Word[] = [];
  for (const [at, piece] of stretch.entries()) {
    const word = words.at(-1);
    const gap = word ? (piece.left - word.right) / piece.size : Infinity;
    const mayBeRuled = gap >= WORD_GAP || word?.endOrder !== piece.order;
    const isOffStep = gap >= NUMBER_GAP + tracking || gap <= TIGHTEST_KERNING;
    const isApart = gap >= WORD_GAP + tracking || (isOffStep && beginsNumber(stretch, at));
    if (!word || isApart || (mayBeRuled && isRuled(word, piece))) {
      words.push(piece);
      continue;
    }
    word.letters.push(...piece.letters);
    word.right = Math.max(word.right, piece.right);
    word.endOrder = piece.order;
    word.spaceAfter = piece.spaceAfter;
    if (piece.spaceAfter) word.right += tracking * piece.size;
  }
  return words;
}

/** A run of several digits straight after another's digit. Digits that are placed one by one stray more. */
function beginsNumber(stretch: Word[], at: number): boolean {
  const [last, piece, next] = [stretch[at - 1], stretch[at], stretch[at + 1]];
  if (!last || !piece || last.endOrder === piece.order || next?.order !== piece.order) return false;
  return /^\d\d$/.test(`${last.letters.at(-1)}${textOf(piece)}`);
}

function narrowestGap(stretch: Word[]): number {
  let narrowest = Infinity;
  for (const [at, piece] of stretch.entries()) {
    const last = stretch[at - 1];
    if (last) narrowest = Math.min(narrowest, (piece.left - last.right) / piece.size);
  }
  return narrowest;
}

/** The words with room after every letter. Bare digits that stand so may as well be a row of cells. */
function spacedOut(stretches: Word[][]): Word[][] {
  const isTight = (stretch: Word[]): boolean => narrowestGap(stretch) < NARROWEST_TRACKING;
  const tightRuns = new Set(stretches.filter(isTight).map(([first]) => first?.order));
  return stretches.filter((stretch, at) => {
    const [first, last] = [stretch[0], stretch.at(-1)];
    if (!first || !last || first === last || isTight(stretch)) return false;
    const isBesideSpace = stretch.length > 2 && (first.spaceBefore || last.spaceAfter);
    if (isBesideSpace || WORD_OR_AMOUNT.test(stretch.map(textOf).join(""))) return true;
    const isOfSpacedRun = first.order === last.order && !tightRuns.has(first.order);
    // Browsers place each spaced digit apart, as they do cells, but a code has a line to itself.
    const isAlone =
      (stretches[at - 1]?.[0]?.baseline ?? Infinity) > first.baseline + 0.9 * first.size &&
      (stretches[at + 1]?.[0]?.baseline ?? -Infinity) < first.baseline - 0.9 * first.size;
    return first.typesSpaces && (isOfSpacedRun || isAlone);
  });
}
