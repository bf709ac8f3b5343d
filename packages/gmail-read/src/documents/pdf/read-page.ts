import { readAnnotations } from "./annotations.ts";
import { type Paint, readDrawing } from "./drawing.ts";
import { area, holds } from "./geometry.ts";
import { type Glyph, UNKNOWN_LETTER } from "./glyphs.ts";
import { layOut } from "./layout/lay-out.ts";
import type { Page } from "./page.ts";
import { markStruck } from "./strikes.ts";
import { looksScanned, STAMP_GLYPHS, sortByVisibility } from "./visibility.ts";

export type PageContent = {
  text: string;
  hadHiddenText: boolean;
  /** The page says things that its text does not. */
  needsPicture: boolean;
};

/** A few lines of text that were turned into outlines take this many. */
const OUTLINED_SEGMENTS = 3000;
/** Fewer make a frame or a background, which says nothing. */
const BARE_SEGMENTS = 40;
const PASTED_SCAN_SHARE = 1 / 3;
/** The library behind many shops' invoices signs each one in one-point type. */
const TCPDF_CREDIT = "PoweredbyTCPDF(www.tcpdf.org)";

export function readPage(page: Page): PageContent {
  const drawing = readDrawing(page);
  const { inserts, notes, strikes, covers } = readAnnotations(page);
  for (const box of covers) drawing.paints.push({ order: Infinity, box, kind: "dark" });
  const { shown, hidden } = sortByVisibility(page, drawing);
  markStruck(page.box, shown, strikes, drawing.lines);

  const letters = shown.filter(({ text }) => text !== " ");
  const unknown = letters.filter(({ text }) => /[\ufffd\p{Co}]/u.test(text)).length;
  const isGarbled = unknown > 0.5 * letters.length;
  const legible = isGarbled ? shown.filter(({ text }) => text !== UNKNOWN_LETTER) : shown;
  const text = [layOut(legible, inserts, drawing.lines), ...notes].filter(Boolean).join("\n");

  const { paints, pathSegments } = drawing;
  const hasOcr = letters.some(({ run }) => run.ink === "none");
  const isDrawn = text
    ? looksScanned(page, paints) || pathSegments > OUTLINED_SEGMENTS
    : paints.some(({ kind }) => kind === "picture") || pathSegments > BARE_SEGMENTS;
  const isBare = isDrawn && letters.length <= STAMP_GLYPHS;
  // A letterhead or a backdrop has the page's text on top of it.
  const isPastedScan = ({ kind, box }: Paint): boolean =>
    kind === "picture" &&
    area(box) >= PASTED_SCAN_SHARE * area(page.box) &&
    letters.filter(({ origin }) => holds(box, origin)).length <= STAMP_GLYPHS;
  const lacksWords = unknown > Math.max(20, 0.1 * letters.length) || isGarbled;
  return {
    text,
    hadHiddenText: saysMore(hidden, shown),
    needsPicture: lacksWords || (!hasOcr && (isBare || paints.some(isPastedScan))),
  };
}

/** A shadow, or a repeat of visible words, is no cause for a warning. */
function saysMore(hidden: Glyph[], shown: Glyph[]): boolean {
  if (hidden.length === 0) return false;
  const spell = (glyphs: Glyph[]): string => glyphs.map(({ text }) => text.trim()).join("");
  const seen = spell(shown);
  // Runs may be single letters, so those that follow one another are judged together.
  const passages: Glyph[][] = [];
  for (const [at, glyph] of hidden.entries()) {
    const last = hidden[at - 1];
    const follows =
      last && glyph.run.order - last.run.order <= 2 && glyph.origin.y === last.origin.y;
    if (follows) passages.at(-1)?.push(glyph);
    else passages.push([glyph]);
  }
  // One changed digit is found elsewhere on most pages, so a bare number is never a repeat.
  return passages
    .map(spell)
    .filter((words) => /[\p{L}\p{N}]/u.test(words) && words !== TCPDF_CREDIT)
    .some((words) => /^[\d.,]+$/.test(words) || !seen.includes(words));
}
