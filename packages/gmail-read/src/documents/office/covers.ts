import { type Box, contains } from "./box.ts";

/** A shape or text box that floats in front of the paragraph to which it is tied. */
export type Float = {
  /** In points. */
  box: Box;
  /** What the box is measured from. Two floats can be compared only if they share it. */
  origin: string;
  /** A higher one is drawn later. */
  layer: number;
  /** A rectangle that nothing shows through. */
  isOpaque: boolean;
};

/** The text of a paragraph that begins at the left of its column, with no tab or break. */
export type Line = { text: string; points: number; spaceBefore: number };

/** The origin at a paragraph's top left. */
export const PARAGRAPH = "paragraph";

export const PARTLY_COVERED =
  "A shape lies over part of the text, so some words here may not show in the document. Check it in Gmail.";

/** How wide a line's characters are on average, in ems, in the narrowest and widest usual fonts. */
const ADVANCE = { least: 0.4, most: 0.7 };
/** Points. A line no longer than this fits a page of one column. */
const SHORT_LINE = 430;
/** Points by which a cover that was placed by hand may miss. */
const SLACK = 2;

export function isCovered(float: Float, all: Float[]): boolean {
  return all.some(
    ({ box, origin, layer, isOpaque }) =>
      isOpaque && layer > float.layer && origin === float.origin && contains(box, float.box),
  );
}

/**
 * How much of a paragraph's first line is under a shape. A file does not record where its words
 * fall, so `whole` holds for any usual font, and `part` leaves open which words are covered.
 */
export function coverOf(line: Line, floats: Float[]): "whole" | "part" | "none" {
  const { text, points, spaceBefore } = line;
  // Chinese, Japanese and Korean characters are twice as wide.
  const characters = text.trim() ? text.replace(/[\u2e80-\uffef]/g, "..").length : 0;
  if (characters === 0) return "none";
  const middle = spaceBefore + 0.65 * points;
  const boxes = floats
    .filter(({ isOpaque, origin }) => isOpaque && origin === PARAGRAPH)
    .map(({ box }) => box)
    .filter(({ top, bottom }) => top < middle && bottom > middle);
  const right = characters * points * ADVANCE.most;
  const widest = { left: SLACK, top: spaceBefore + SLACK, right, bottom: spaceBefore + points };
  if (right <= SHORT_LINE && boxes.some((box) => contains(box, widest))) return "whole";
  const surelyReached = Math.min(characters * points * ADVANCE.least, SHORT_LINE);
  return boxes.some((box) => box.left < surelyReached && box.right > SLACK) ? "part" : "none";
}
