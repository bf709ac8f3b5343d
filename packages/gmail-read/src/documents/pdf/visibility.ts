import type { Drawing, Paint, TextRun } from "./drawing.ts";
import {
  area,
  type Box,
  BoxIndex,
  centre,
  encloses,
  grow,
  height,
  holds,
  intersection,
  overlaps,
  union,
  width,
} from "./geometry.ts";
import { type Glyph, readGlyphs, showOnly } from "./glyphs.ts";
import { type Page, Snapshot } from "./page.ts";

export type SortedGlyphs = { shown: Glyph[]; hidden: Glyph[] };

/** Points. Nobody reads smaller text, though a wide spreadsheet is printed not much larger. */
const SMALLEST_SIZE = 1.5;
/** Of 255. */
const FAINTEST_INK = 14;
const MOST_SHEETS = 8;
/** The share of a page that pictures fill when it is a scan. */
const SCAN_SHARE = 0.25;
/** A scanner's stamp or a page number is no longer than this. */
export const STAMP_GLYPHS = 160;

export function looksScanned(page: Page, paints: Paint[]): boolean {
  const pictures = paints.filter(({ kind }) => kind === "picture");
  return pictures.reduce((sum, { box }) => sum + area(box), 0) >= SCAN_SHARE * area(page.box);
}

/**
 * Parts the glyphs that a person sees from the rest. Most text is plainly visible. Any other is
 * drawn, and shows if that changes the page, which judges colours, covers, clips and layers alike.
 */
export function sortByVisibility(page: Page, { runs, paints }: Drawing): SortedGlyphs {
  const paintIndex = new BoxIndex(page.box, paints);
  const isPlain = (run: TextRun): boolean =>
    run.isPlain &&
    run.size >= SMALLEST_SIZE &&
    encloses(page.box, run.box) &&
    !paintIndex.some(run.box, ({ order, kind }) => order > run.order || kind !== "light");
  const doubtful = new Set(runs.filter((run) => !isPlain(run)));
  if (doubtful.size === 0) return { shown: inOrder(readGlyphs(page, runs)), hidden: [] };

  const plain = runs.filter((run) => !doubtful.has(run));
  showOnly(page, runs, plain);
  const glyphs = readGlyphs(page, plain);
  const unseen = new Set<Glyph>();

  const everything = union([...doubtful].map(({ box, size }) => grow(box, size)));
  const region = intersection(everything, page.box);
  let blank: Snapshot | undefined;
  const background = (): Snapshot => {
    if (!blank) showOnly(page, runs, []);
    blank ??= new Snapshot(page, region);
    return blank;
  };
  for (const sheet of apart(page, [...doubtful])) {
    const hasInk = sheet.some((run) => run.ink === "some" && overlaps(run.box, page.box));
    const before = hasInk ? background() : undefined;
    showOnly(page, runs, sheet);
    const after = hasInk ? new Snapshot(page, region) : undefined;
    const shows = (glyph: Glyph): boolean => {
      const { run, inkBox } = glyph;
      if (run.size < SMALLEST_SIZE || !overlaps(glyph.box, page.box)) return false;
      if (run.ink === "clip") return isCovered(glyph, paintIndex);
      if (run.ink === "none" || !before || !after) return false;
      if (hasShape(glyph)) return after.differenceFrom(before, core(inkBox)) >= FAINTEST_INK;
      // PDFium has no glyph to draw for a font that is neither embedded nor Latin.
      if (isCovered(glyph, paintIndex)) return false;
      return before.differenceFromColour(run.colour, core(glyph.box)) >= FAINTEST_INK;
    };
    for (const word of wordsOf(readGlyphs(page, sheet))) {
      const missing = word.filter((glyph) => glyph.text !== " " && !shows(glyph));
      // A number that its cell cuts short would be another number, so it stays whole.
      const isCutShort = (glyph: Glyph): boolean =>
        missing.length < word.length && !isCovered(glyph, paintIndex);
      for (const glyph of missing) if (!isCutShort(glyph)) unseen.add(glyph);
      for (const glyph of word) glyphs.push(glyph);
    }
  }

  const seen = glyphs.filter((glyph) => glyph.text !== " " && !unseen.has(glyph)).length;
  if (seen === 0 || looksScanned(page, paints)) {
    for (const word of wordsOf([...unseen])) {
      if (!word.every((glyph) => mayBeOcr(glyph, paintIndex))) continue;
      // Among a page's own text, only ink beneath the word tells OCR from words hidden on a backdrop.
      const box = union(word.map((glyph) => glyph.box));
      if (seen > STAMP_GLYPHS && background().contrast(box) < 4 * FAINTEST_INK) continue;
      for (const glyph of word) unseen.delete(glyph);
    }
  }
  showOnly(page, runs, runs);

  const hiddenRuns = new Set([...unseen].map(({ run }) => run));
  for (const glyph of glyphs)
    if (glyph.text !== " " && !unseen.has(glyph)) hiddenRuns.delete(glyph.run);
  const shown = glyphs.filter((glyph) => !unseen.has(glyph) && !hiddenRuns.has(glyph.run));
  return { shown: inOrder(shown), hidden: inOrder([...unseen]) };
}

/**
 * Deals runs onto sheets on which none overlaps another. A change in the picture then has one
 * cause, and PDFium does not take a figure typed over another for a repeat and drop its digits.
 */
function apart(page: Page, runs: TextRun[]): TextRun[][] {
  const sheets: { runs: TextRun[]; index: BoxIndex<TextRun> }[] = [];
  for (const run of runs) {
    const box = core(run.box);
    let sheet = sheets.find(({ index }, at) => at === MOST_SHEETS - 1 || !index.some(box));
    if (!sheet) {
      sheet = { runs: [], index: new BoxIndex(page.box) };
      sheets.push(sheet);
    }
    sheet.runs.push(run);
    sheet.index.add(run);
  }
  return sheets.map((sheet) => sheet.runs);
}

/** Without the edges, which a neighbour may touch or a cover may miss. */
function core(box: Box): Box {
  const margin = (length: number): number => (length > 0 ? -0.2 * length : 0.1);
  return grow(box, margin(width(box)), margin(height(box)));
}

function hasShape({ inkBox, run }: Glyph): boolean {
  return Math.min(width(inkBox), height(inkBox)) > 0.005 * run.size;
}

function isCovered({ run, box }: Glyph, paints: BoxIndex<Paint>): boolean {
  return paints.some(box, (paint) => paint.order > run.order && holds(paint.box, centre(box)));
}

/** Programs put a scan's words over it with no ink, or beneath it. */
function mayBeOcr({ run, box }: Glyph, paints: BoxIndex<Paint>): boolean {
  if (run.size < SMALLEST_SIZE) return false;
  const here = paints.all(core(box));
  const scan = here.findLast(({ kind }) => kind === "picture");
  if (!scan || (run.ink !== "none" && scan.order < run.order)) return false;
  const isPatch = (paint: Paint): boolean =>
    paint.kind !== "picture" && paint.order > scan.order && encloses(paint.box, core(box));
  return !here.some(isPatch);
}

/** Splits at each space, which stands alone, and between runs. */
function wordsOf(glyphs: Glyph[]): Glyph[][] {
  const words: Glyph[][] = [];
  for (const [at, glyph] of glyphs.entries()) {
    const last = glyphs[at - 1];
    if (last?.run === glyph.run && last.text !== " " && glyph.text !== " ")
      words.at(-1)?.push(glyph);
    else words.push([glyph]);
  }
  return words;
}

function inOrder(glyphs: Glyph[]): Glyph[] {
  return glyphs.sort((a, b) => a.run.order - b.run.order);
}
