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
import type { Glyph } from "./glyphs.ts";

/** Marks the glyphs under a strike-out annotation, and those with a line drawn through them. */
export function markStruck(page: Box, glyphs: Glyph[], notes: Box[], rules: Box[]): void {
  if (notes.length + rules.length === 0) return;
  const index = new BoxIndex(page, glyphs);
  const struck = [
    ...notes.flatMap((note) => index.all(note).filter(({ box }) => holds(note, centre(box)))),
    ...rules.flatMap((rule) => struckBy(rule, index.all(grow(rule, 0.1)))),
  ];
  for (const glyph of struck) glyph.isStruck = true;
}

function struckBy(rule: Box, touched: Glyph[]): Glyph[] {
  const [first] = touched;
  if (!first) return [];
  const turn = levelling(first.run.angle);
  const line = moveBox(rule, turn);
  if (width(line) <= height(line)) return [];
  const crossed = touched.filter(({ origin, box, run }) => {
    const rise = (centre(line).y - move(origin, turn).y) / run.size;
    const { x } = move(centre(box), turn);
    return rise > 0.15 && rise < 0.5 && x > line.left && x < line.right;
  });
  // A border or a chart's grid line runs on past the words, and a drawn dash is beside them.
  const words = moveBox(union(crossed.map(({ box }) => box)), turn);
  return crossed.length > 0 && width(line) - width(words) < 1.5 * first.run.size ? crossed : [];
}
