import { inSymbolFont } from "@triptych-mcp/core/mail";
import type { TextRun } from "./drawing.ts";
import type { Engine, Handle } from "./engine.ts";
import { type Box, boxOf, centre, height, type Point, union, width } from "./geometry.ts";
import type { Page } from "./page.ts";

export type Glyph = {
  /** A letter, or the letters of a ligature. */
  text: string;
  run: TextRun;
  origin: Point;
  /** The room that it takes on its line. */
  box: Box;
  /** What its ink covers. */
  inkBox: Box;
  isStruck?: boolean;
};

export const UNKNOWN_LETTER = "\ufffd";
/** PDFium's stand-in for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
/** In ems: a space, and an f with a space after it. */
const SPACE_WIDTH = 0.25;
const SPACED_F_WIDTH = 0.42;
/** Office programs record a symbol font's characters in this private-use block. */
const SYMBOL_CODE = /^[\uf020-\uf0ff]$/;

/** Leaves only these of the page's runs to be drawn and read. */
export function showOnly({ engine }: Page, all: TextRun[], shown: TextRun[]): void {
  for (const { handle } of all) engine.call.FPDFPageObj_SetIsActive(handle, false);
  for (const { handle } of shown) engine.call.FPDFPageObj_SetIsActive(handle, true);
}

/** The glyphs of these runs, without the spaces and line ends that PDFium guesses at. */
export function readGlyphs({ engine, handle }: Page, runs: TextRun[]): Glyph[] {
  const { call } = engine;
  const runOf = new Map(runs.map((run) => [run.handle, run]));
  const textPage = call.FPDFText_LoadPage(handle);
  const count = call.FPDFText_CountChars(textPage);
  const glyphs: Glyph[] = [];
  for (let index = 0; index < count; index++) {
    const run = runOf.get(call.FPDFText_GetTextObject(textPage, index));
    const last = glyphs.at(-1);
    if (!run || call.FPDFText_IsGenerated(textPage, index)) continue;
    const isUnmapped = call.FPDFText_HasUnicodeMapError(textPage, index) === 1;
    const code = call.FPDFText_GetUnicode(textPage, index);
    // PDFium misplaces the letters of ActualText inside a group, often right off the page.
    const { origin, box, inkBox } = run.standInOrigin
      ? { origin: run.standInOrigin, box: run.box, inkBox: run.box }
      : placeOf(engine, textPage, index);
    const mayBeJudged = !isUnmapped && !run.standInOrigin;
    const letter =
      (mayBeJudged && letterByInk(code, { run, origin, inkBox })) || letterOf(code, isUnmapped);
    const text = SYMBOL_CODE.test(letter) ? symbolOf(engine, run, letter) : letter;
    if (
      last &&
      leansOverGap(last, { run, origin }) &&
      call.FPDFText_IsGenerated(textPage, index - 1)
    ) {
      last.box = {
        ...last.box,
        right: Math.min(last.box.right, origin.x - SPACE_WIDTH * run.size),
      };
    }
    const isOnLast = last?.run === run && last.origin.x === origin.x && last.origin.y === origin.y;
    if (isOnLast && last.text !== " ") {
      last.text = ligature(last.text, text);
      last.box = union([last.box, box]);
      last.inkBox = union([last.inkBox, inkBox]);
    } else glyphs.push({ text, run, origin, box, inkBox });
  }
  call.FPDFText_ClosePage(textPage);
  return glyphs;
}

/** Splits at each space, which stands alone. Some programs draw each letter as a run of its own. */
export function wordsOf(glyphs: Glyph[]): Glyph[][] {
  const words: Glyph[][] = [];
  for (const [at, glyph] of glyphs.entries()) {
    const last = glyphs[at - 1];
    if (last && continues(last, glyph)) words.at(-1)?.push(glyph);
    else words.push([glyph]);
  }
  return words;
}

function continues(last: Glyph, { text, run, origin }: Glyph): boolean {
  if (last.text === " " || text === " ") return false;
  if (last.run === run) return true;
  const lookOf = ({ size, ink, colour }: TextRun): string => `${size} ${ink} ${colour}`;
  const gap = Math.hypot(origin.x - last.box.right, origin.y - last.origin.y);
  return gap < 0.15 * run.size && lookOf(last.run) === lookOf(run);
}

/** An f leans over the gap after it. Between letters that are placed one by one, a slight gap is chance. */
function leansOverGap(last: Glyph, next: Pick<Glyph, "run" | "origin">): boolean {
  const { text, origin, box, inkBox, run } = last;
  if (text !== "f" || inkBox.right < box.right) return false;
  return next.run === run || next.origin.x - origin.x > SPACED_F_WIDTH * run.size;
}

function placeOf(
  engine: Engine,
  textPage: Handle,
  index: number,
): Pick<Glyph, "origin" | "box" | "inkBox"> {
  const { call } = engine;
  const [x = 0, y = 0] = engine.doubles(2, (at) =>
    call.FPDFText_GetCharOrigin(textPage, index, at, at + 8),
  );
  const box = boxOf(engine.floats(4, (at) => call.FPDFText_GetLooseCharBox(textPage, index, at)));
  const inkBox = boxOf(
    engine.doubles(4, (at) =>
      call.FPDFText_GetCharBox(textPage, index, at, at + 16, at + 8, at + 24),
    ),
  );
  return { origin: { x, y }, box, inkBox };
}

/** Where a font does not say which letter a glyph is, its number could pass for a digit. */
function letterOf(code: number, isUnmapped: boolean): string {
  if (isUnmapped) return code === 0x20 ? " " : UNKNOWN_LETTER;
  if (code === LINE_END_HYPHEN || code === 0xad) return "-";
  if (code > 0x10ffff) return UNKNOWN_LETTER;
  const letter = String.fromCodePoint(code);
  if (code > 0x20 && code < 0x7f) return letter;
  if (code <= 0x20 || /\s/.test(letter)) return " ";
  // Ligatures and the joined forms of Arabic become the letters that a search would look for.
  return /[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]/.test(letter)
    ? letter.normalize("NFKC")
    : letter;
}

/**
 * Browsers record a font's variant signs, such as the minus that goes with figures, as NUL or as a
 * private code. Only the ink then shows that a sign is there, and whether it is a dash.
 */
function letterByInk(
  code: number,
  { run, origin, inkBox }: Pick<Glyph, "run" | "origin" | "inkBox">,
): string | undefined {
  const isPrivate = code >= 0xe000 && code < 0xf000;
  if (code !== 0 && !isPrivate) return undefined;
  const thickness = height(inkBox) / run.size;
  if (thickness < 0.02) return undefined;
  const rise = (centre(inkBox).y - origin.y) / run.size;
  const isDash =
    thickness < 0.16 && width(inkBox) > 2 * height(inkBox) && rise > 0.15 && rise < 0.5;
  if (isDash) return "-";
  return isPrivate ? undefined : UNKNOWN_LETTER;
}

/** OpenSymbol stands in for any of these fonts, so a code in it says nothing. */
function symbolOf(engine: Engine, run: TextRun, code: string): string {
  const { call } = engine;
  const font = call.FPDFTextObj_GetFont(run.handle);
  const name = engine.bytes((to, size) => call.FPDFFont_GetBaseFontName(font, to, size)).toString();
  const [, family, number] = /(?<!Open)(Symbol|Webdings|Wingdings)[ -]?([23])?/.exec(name) ?? [];
  const shown = inSymbolFont(code, [family, number].join(" ").trim());
  return shown === code ? UNKNOWN_LETTER : shown;
}

/**
 * PDFium gives the letters of an Arabic ligature backwards, though lam and alef may come either way.
 * It also gives a Hebrew or Arabic letter after its vowel marks.
 */
function ligature(start: string, letter: string): string {
  const isLamAlef = start === "\u0644" && /[\u0622\u0623\u0625\u0627]/.test(letter);
  const isBackwards = /^[\u0621-\u064a]+$/.test(start + letter) && !isLamAlef;
  return isBackwards || /^\p{M}+$/u.test(start) ? letter + start : start + letter;
}
