import { type Engine, type Handle, listOf } from "./engine.ts";
import { type Box, height, type Matrix, move, type Point, width } from "./geometry.ts";

/** A straight line: a table's border, or a stroke through a word. */
export type Line = { box: Box; isLight: boolean; isSlanting: boolean };

/** Points. */
export const THICKEST_RULE = 3.5;
/** A closed rectangle has this many, and a cross has fewer. */
export const RECTANGLE_SEGMENTS = 5;
const MOVE_TO = 2;

/** The stroke through a large price is thicker than any border, but is still long for its breadth. */
export function isBar(box: Box): boolean {
  const thickness = Math.min(width(box), height(box));
  return thickness <= Math.max(THICKEST_RULE, Math.min(10, width(box) / 10));
}

/** Whether a path is one or two straight strokes, each of which runs from corner to corner of its box. */
export function isDiagonal(engine: Engine, path: Handle, matrix: Matrix, box: Box): boolean {
  const { call } = engine;
  const count = call.FPDFPath_CountSegments(path);
  if (count > RECTANGLE_SEGMENTS || width(box) < height(box)) return false;
  const strokes: Point[][] = [];
  for (const segment of listOf(count, (at) => call.FPDFPath_GetPathSegment(path, at))) {
    if (call.FPDFPathSegment_GetType(segment) === MOVE_TO) strokes.push([]);
    strokes.at(-1)?.push(move(pointOf(engine, segment), matrix));
  }
  const strays = ({ x, y }: Point, [from, to]: [number, number]): boolean =>
    Math.abs(y - from - ((x - box.left) / width(box)) * (to - from)) > 0.4 * height(box);
  return strokes.every(
    (points) =>
      !points.some((point) => strays(point, [box.bottom, box.top])) ||
      !points.some((point) => strays(point, [box.top, box.bottom])),
  );
}

export function pointOf(engine: Engine, segment: Handle): Point {
  const [x = 0, y = 0] = engine.floats(2, (at) =>
    engine.call.FPDFPathSegment_GetPoint(segment, at, at + 4),
  );
  return { x, y };
}
