import {
  type Box,
  BoxIndex,
  boxOf,
  centre,
  height,
  levelling,
  median,
  moveBox,
  union,
  width,
} from "../geometry.ts";
import type { Glyph } from "../glyphs.ts";
import type { Line } from "../lines.ts";
import { inReadingOrder } from "./prose-columns.ts";
import { toLines } from "./tables.ts";
import {
  type RuleTest,
  readsFromRight,
  toWords,
  UNSPACED_SCRIPT,
  WORD_GAP,
  type Word,
} from "./words.ts";

/** A form's value or a typed note. Its `name` is given only where no label stands near it. */
export type Insert = { box: Box; text: string; name?: string };

/** Degrees. The lines of a scan are never quite parallel. */
const SKEW = 4;
const USUAL_SIZE = 10;

/** A page's text as it is read. Text in another direction than most, such as a stamp, comes last. */
export function layOut(glyphs: Glyph[], inserts: Insert[], lines: Line[]): string {
  const [main = { angle: 0, glyphs: [] }, ...others] = byDirection(withVerticalTurned(glyphs));
  const texts = [main, ...others].flatMap((direction) => {
    const turn = levelling(direction.angle);
    const isRuled = ruleTest(lines.map((line) => ({ ...line, box: moveBox(line.box, turn) })));
    const words = toWords(direction.glyphs, turn, isRuled);
    const turned = inserts.map((insert) => ({ ...insert, box: moveBox(insert.box, turn) }));
    const all = direction === main ? [...words, ...placed(turned, words)] : words;
    const isFromRight = readsFromRight(words);
    return inReadingOrder(all, isRuled).flatMap((rows) => toLines(rows, isFromRight));
  });
  return texts.join("\n");
}

/** Vertical Japanese or Chinese has upright glyphs, each beneath the last. It reads as turned text. */
function withVerticalTurned(glyphs: Glyph[]): Glyph[] {
  const isStacked = (upper: Glyph | undefined, lower: Glyph | undefined): boolean => {
    if (!upper || !lower || lower.run.angle !== 0) return false;
    const drop = (upper.origin.y - lower.origin.y) / lower.run.size;
    if (drop < 0.5 || upper.run === lower.run) return drop >= 0.5;
    const isInLine = drop < 1.05 && Math.abs(upper.origin.x - lower.origin.x) < 0.1;
    return isInLine && UNSPACED_SCRIPT.test(upper.text) && UNSPACED_SCRIPT.test(lower.text);
  };
  return glyphs.map((glyph, at) => {
    if (!isStacked(glyphs[at - 1], glyph) && !isStacked(glyph, glyphs[at + 1])) return glyph;
    const { origin, run } = glyph;
    const box = boxOf([origin.x, origin.y, origin.x + run.size, origin.y - run.size]);
    return { ...glyph, box, run: { ...run, angle: -90 } };
  });
}

function byDirection(glyphs: Glyph[]): { angle: number; glyphs: Glyph[] }[] {
  const angleOf = ({ run }: Glyph): number => run.angle;
  const groups: { angle: number; glyphs: Glyph[] }[] = [];
  for (const glyph of glyphs) {
    const angle = angleOf(glyph);
    const group = groups.find((each) => Math.abs(((each.angle - angle + 540) % 360) - 180) <= SKEW);
    if (group) group.glyphs.push(glyph);
    else groups.push({ angle, glyphs: [glyph] });
  }
  return groups
    .map((group) => ({ ...group, angle: median(group.glyphs.map(angleOf)) }))
    .sort((a, b) => b.glyphs.length - a.glyphs.length);
}

function ruleTest(lines: Line[]): RuleTest {
  const borders = lines.filter(
    ({ box, isSlanting }) => !isSlanting && height(box) > 2 * width(box),
  );
  if (borders.length === 0) return () => false;
  const index = new BoxIndex(union(borders.map(({ box }) => box)), borders);
  return (left, right) => {
    const { baseline, size } = right;
    const [from, to] = [left.right - 0.1 * size, right.left + 0.1 * size];
    const gap = { left: from, right: to, bottom: baseline, top: baseline + size / 2 };
    // A pale line may be part of a background, so it counts only in a gap that is no space.
    const isBare = !left.spaceAfter && right.left - left.right >= WORD_GAP * size;
    return index.some(gap, ({ box, isLight }) => {
      const { x } = centre(box);
      return (isBare || !isLight) && x > from && x < to && height(box) > size;
    });
  };
}

/** Puts each insert on the line of the nearest words beside its box. */
function placed(inserts: Insert[], words: Word[]): Word[] {
  if (inserts.length === 0) return [];
  const boxed = words.map((word) => {
    const { left, right, baseline, size } = word;
    return { word, box: { left, right, bottom: baseline, top: baseline + 0.7 * size } };
  });
  const index = new BoxIndex(union([...boxed, ...inserts].map(({ box }) => box)), boxed);
  return inserts.map(({ box, text, name }) => {
    const { y } = centre(box);
    const remoteness = (other: Box): number =>
      Math.max(0, box.left - other.right, other.left - box.right) +
      10 * Math.abs(centre(other).y - y);
    const [label] = index
      .all({ ...box, left: -Infinity, right: Infinity })
      .sort((a, b) => remoteness(a.box) - remoteness(b.box));
    const isLabelled = label || index.some({ ...box, top: box.top + 2 * USUAL_SIZE });
    const { size = USUAL_SIZE, endOrder: order = 0 } = label?.word ?? {};
    return {
      letters: [isLabelled || !name ? text : `[Field ${name}: ${text}]`],
      left: box.left,
      right: Math.min(box.right, box.left + (text.length * size) / 2),
      baseline: label?.word.baseline ?? y - size / 3,
      size,
      order,
      endOrder: order,
      isStruck: false,
      spaceBefore: true,
      spaceAfter: true,
      typesSpaces: true,
    };
  });
}
