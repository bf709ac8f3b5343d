import { boxFrom } from "../box.ts";
import { coverOf, type Float, isCovered, type Line, PARAGRAPH, PARTLY_COVERED } from "../covers.ts";
import { child, type Element } from "../xml.ts";
import type { OdfStyles } from "./styles.ts";

const POINTS_PER_UNIT = new Map([
  ["pt", 1],
  ["in", 72],
  ["cm", 72 / 2.54],
  ["mm", 72 / 25.4],
]);
const USUAL_POINTS = 12;

/** The paragraph itself, and its floating boxes, if they lie wholly under one of its shapes. */
export function coverings(paragraph: Element, styles: OdfStyles, warnings: Set<string>): Element[] {
  const shapes = paragraph.children.filter(({ attributes }) =>
    /^(paragraph|char)$/.test(attributes["anchor-type"] ?? ""),
  );
  if (shapes.length === 0) return [];
  const floats = shapes.flatMap((shape) => {
    const float = floatOf(shape, styles);
    return float ? { ...float, shape } : [];
  });
  const covered = floats.filter((each) => isCovered(each, floats)).map(({ shape }) => shape);
  const line = lineOf(paragraph, styles);
  const cover = line ? coverOf(line, floats) : "none";
  if (cover === "part") warnings.add(PARTLY_COVERED);
  return cover === "whole" ? [...covered, paragraph] : covered;
}

function points(length = "0pt"): number {
  return Number.parseFloat(length) * (POINTS_PER_UNIT.get(length.slice(-2)) ?? Number.NaN);
}

/** Undefined for one that the text flows around, is turned, or is aligned and so has no offset. */
function floatOf(shape: Element, styles: OdfStyles): Float | undefined {
  const { x, y, width, height, transform, "z-index": layer } = shape.attributes;
  const style = styles.properties("graphic", shape.attributes["style-name"], "graphic");
  const isInFront = style.wrap === "run-through" && style["run-through"] !== "background";
  const isPlaced = style["horizontal-pos"] === "from-left" && style["vertical-pos"] === "from-top";
  if (!isInFront || !isPlaced || transform || !height) return undefined;

  const origin = `${style["horizontal-rel"]} ${style["vertical-rel"]}`;
  const geometry = child(shape, "enhanced-geometry")?.attributes.type ?? shape.name;
  const isSolid =
    style.fill === "solid" && (style.opacity ?? "100%") === "100%" && !style["opacity-name"];
  return {
    box: boxFrom(points(x), points(y), points(width), points(height)),
    origin: origin === "paragraph paragraph" ? PARAGRAPH : origin,
    layer: Number(layer),
    isOpaque: isSolid && /^(frame|rect|rectangle|ooxml-rect)$/.test(geometry),
  };
}

function lineOf(paragraph: Element, styles: OdfStyles): Line | undefined {
  const name = paragraph.attributes["style-name"];
  const style = styles.properties("paragraph", name, "paragraph");
  const isAtLeft = /^(left|start|justify)$/.test(style["text-align"] ?? "left");
  const isMoved = [style["margin-left"], style["text-indent"]].some(
    (length) => points(length) !== 0,
  );
  const spans = paragraph.children.filter(({ attributes }) => !attributes["anchor-type"]);
  const isPlain = spans.every((each) => each.name === "span" && each.children.length === 0);
  if (!isAtLeft || isMoved || !isPlain || style["writing-mode"]?.startsWith("rl")) return undefined;
  const look = styles.look("paragraph", name, { points: USUAL_POINTS });
  const sizes = spans.map(
    ({ attributes }) => styles.look("text", attributes["style-name"], look).points,
  );
  return {
    text:
      [paragraph, ...spans].map(({ text }) => text).join("") +
      paragraph.children.map(({ tail }) => tail).join(""),
    points: sizes.reduce<number>((largest, size = 0) => Math.max(largest, size), look.points ?? 0),
    spaceBefore: points(style["margin-top"]),
  };
}
