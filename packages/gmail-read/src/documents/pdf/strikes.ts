import { isLightColour } from "./drawing.ts";
import {
  type Box,
  BoxIndex,
  centre,
  grow,
  height,
  holds,
  levelling,
  move,
  moveBox,
  union,
  width,
} from "./geometry.ts";
import { type Glyph, wordsOf } from "./glyphs.ts";
import { type Line, THICKEST_RULE } from "./lines.ts";

/** Marks the glyphs under a strike-out annotation, and those with a line drawn through them. */
export function markStruck(page: Box, glyphs: Glyph[], notes: Box[], lines: Line[]): void {
  if (notes.length + lines.length === 0) return;
  const index = new BoxIndex(page, glyphs);
  const crossedBy = (line: Line): Glyph[] => struckBy(line, index.all(grow(line.box, 0.1)));
  const slashed = new Set(lines.filter(({ isSlanting }) => isSlanting).flatMap(crossedBy));
  // A slanting stroke is not fitted to the letters, and may stop short of a price's last digit.
  const isSlashed = (word: Glyph[]): boolean =>
    word.filter((glyph) => slashed.has(glyph)).length > word.length / 2;
  const struck = [
    ...notes.flatMap((note) => index.all(note).filter(({ box }) => holds(note, centre(box)))),
    ...lines.filter(({ isSlanting }) => !isSlanting).flatMap(crossedBy),
    ...(slashed.size > 0 ? wordsOf(glyphs).filter(isSlashed).flat() : []),
  ];
  for (const glyph of struck) glyph.isStruck = true;
}

function struckBy({ box: bounds, isLight, isSlanting }: Line, touched: Glyph[]): Glyph[] {
  // A watermark may lie over the words.
  const [first] = touched.toSorted((a, b) => a.run.size - b.run.size);
  if (!first) return [];
  const { angle, size } = first.run;
  const turn = levelling(angle);
  const line = moveBox(bounds, turn);
  const tallest = isSlanting ? 2.5 * size : Math.max(THICKEST_RULE, 0.15 * size);
  if (width(line) <= height(line) || height(line) > tallest) return [];
  const crossed = touched.filter(({ origin, box, run }) => {
    // A light line shows only where light text does.
    if (isLight && !isLightColour(run.colour)) return false;
    if (run.size > 3 * size) return false;
    const rise = (centre(line).y - move(origin, turn).y) / run.size;
    const { x } = move(centre(box), turn);
    return rise > 0.15 && rise < 0.5 && x > line.left && x < line.right;
  });
  // A cross on one letter or digit chooses it.
  if (crossed.filter(({ text }) => text !== " ").length < (isSlanting ? 2 : 1)) return [];
  // A border or a chart's grid line runs on past the words, and a drawn dash is beside them.
  const words = moveBox(union(crossed.map(({ box }) => box)), turn);
  const isFitted = width(line) > width(words) / 2 && width(line) < width(words) + 1.5 * size;
  return isFitted ? crossed : [];
}
