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
import { type Glyph, readGlyphs, showOnly, wordsOf } from "./glyphs.ts";
import { type Page, Snapshot } from "./page.ts";

export type SortedGlyphs = { shown: Glyph[]; hidden: Glyph[] };

/** What text is judged against. The snapshot is taken only when it is asked for. */
type Scene = { page: Box; paints: BoxIndex<Paint>; withoutText(): Snapshot };

/** Points. Nobody reads smaller text, though a wide spreadsheet is printed not much larger. */
const SMALLEST_SIZE = 1.5;
/** Of 255. */
const FAINTEST_INK = 14;
const CLEAR_INK = 60;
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
  const index = new BoxIndex(page.box, paints);
  const doubtful = new Set(runs.filter((run) => !isPlainlyVisible(run, page.box, index)));
  if (doubtful.size === 0) return { shown: inOrder(readGlyphs(page, runs)), hidden: [] };

  const plain = runs.filter((run) => !doubtful.has(run));
  showOnly(page, runs, plain);
  const glyphs = readGlyphs(page, plain);
  const region = intersection(
    union([...doubtful].map(({ box, size }) => grow(box, size))),
    page.box,
  );
  const viewOf = (shown: TextRun[]): (() => Snapshot) => {
    let snapshot: Snapshot | undefined;
    return () => {
      if (!snapshot) showOnly(page, runs, shown);
      snapshot ??= new Snapshot(page, region);
      return snapshot;
    };
  };
  const scene = { page: page.box, paints: index, withoutText: viewOf([]) };

  const unseen = new Set<Glyph>();
  for (const sheet of apart(page, [...doubtful])) {
    showOnly(page, runs, sheet);
    const withText = viewOf(sheet);
    for (const glyph of readGlyphs(page, sheet)) {
      if (glyph.text !== " " && !shows(glyph, scene, withText)) unseen.add(glyph);
      glyphs.push(glyph);
    }
  }
  // A number that its cell cuts short would be another number, so only a cover takes part of a word.
  for (const word of wordsOf(inOrder(glyphs))) {
    if (word.every((glyph) => unseen.has(glyph))) continue;
    for (const glyph of word)
      if (unseen.has(glyph) && !isCovered(glyph, index)) unseen.delete(glyph);
  }
  const seen = glyphs.filter((glyph) => glyph.text !== " " && !unseen.has(glyph));
  const isScan = seen.length === 0 || looksScanned(page, paints);
  for (const word of wordsOf([...unseen])) {
    const isOcr = isScan && isOcrWord(word, scene, seen.length <= STAMP_GLYPHS);
    if (isOcr || isDrawnAsShapes(word, scene)) for (const glyph of word) unseen.delete(glyph);
  }
  showOnly(page, runs, runs);

  const kept = glyphs.filter((glyph) => !unseen.has(glyph));
  // The spaces of a run that is hidden would part the words of one that shows.
  const shownRuns = new Set(kept.filter(({ text }) => text !== " ").map(({ run }) => run));
  const hiddenRuns = new Set([...unseen].map(({ run }) => run));
  const shown = kept.filter(({ run }) => shownRuns.has(run) || !hiddenRuns.has(run));
  return { shown, hidden: inOrder([...unseen]) };
}

function isPlainlyVisible(run: TextRun, page: Box, paints: BoxIndex<Paint>): boolean {
  return (
    run.isPlain &&
    run.size >= SMALLEST_SIZE &&
    encloses(page, run.box) &&
    !paints.some(run.box, ({ order, kind }) => order > run.order || kind !== "light")
  );
}

function shows(
  glyph: Glyph,
  { page, paints, withoutText }: Scene,
  withText: () => Snapshot,
): boolean {
  const { run, box, inkBox } = glyph;
  if (run.ink === "none" || run.size < SMALLEST_SIZE || !overlaps(box, page)) return false;
  if (run.ink === "clip") return isCovered(glyph, paints);
  if (hasShape(glyph))
    return withText().differenceFrom(withoutText(), core(inkBox)) >= FAINTEST_INK;
  // PDFium has no glyph to draw for a font that is neither embedded nor Latin.
  if (isCovered(glyph, paints)) return false;
  return withoutText().differenceFromColour(run.colour, core(box)) >= FAINTEST_INK;
}

/** Among a page's own text, only ink beneath a word tells OCR from words hidden on a backdrop. */
function isOcrWord(word: Glyph[], scene: Scene, isBareScan: boolean): boolean {
  if (!word.every((glyph) => mayBeOcr(glyph, scene))) return false;
  return isBareScan || scene.withoutText().contrast(union(word.map(({ box }) => box))) >= CLEAR_INK;
}

/** Design programs draw fancy lettering as shapes, and lay its words over them with no ink. */
function isDrawnAsShapes(word: Glyph[], { paints, withoutText }: Scene): boolean {
  return word.every((glyph) => {
    const { run, box, text } = glyph;
    const isLettering = (paint: Paint): boolean => height(paint.box) < 3 * run.size;
    if (run.size < SMALLEST_SIZE || !paints.some(box, isLettering)) return false;
    if (run.ink !== "none") return false;
    return !/[\p{L}\p{N}]/u.test(text) || withoutText().contrast(core(box)) >= CLEAR_INK;
  });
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
function mayBeOcr({ run, box }: Glyph, { page, paints }: Scene): boolean {
  if (run.size < SMALLEST_SIZE) return false;
  const here = paints.all(core(box));
  const scan = here.findLast(({ kind }) => kind === "picture");
  if (!scan) return false;
  const isBeneathScan = scan.order > run.order && area(scan.box) >= SCAN_SHARE * area(page);
  if (run.ink !== "none" && !isBeneathScan) return false;
  const isPatch = (paint: Paint): boolean =>
    paint.kind !== "picture" && paint.order > scan.order && encloses(paint.box, core(box));
  return !here.some(isPatch);
}

function inOrder(glyphs: Glyph[]): Glyph[] {
  return glyphs.sort((a, b) => a.run.order - b.run.order);
}
