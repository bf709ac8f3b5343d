import { type Engine, type Handle, listOf } from "./engine.ts";
import {
  around,
  type Box,
  boxOf,
  encloses,
  grow,
  height,
  IDENTITY,
  intersection,
  type Matrix,
  matrixOf,
  move,
  moveBox,
  multiply,
  type Point,
  width,
} from "./geometry.ts";
import {
  isBar,
  isDiagonal,
  type Line,
  pointOf,
  RECTANGLE_SEGMENTS,
  THICKEST_RULE,
} from "./lines.ts";
import type { Page } from "./page.ts";

/** What one operator of the page shows: text on one baseline, in one font and colour. */
export type TextRun = {
  handle: Handle;
  /** Its place in the order of painting. */
  order: number;
  box: Box;
  /** The font's size on the page, in points. */
  size: number;
  /** Degrees, against the clock. */
  angle: number;
  /** How far upright letters are leant to pass for italics, as a share of their height. */
  lean: number;
  /** Red, green, blue and opacity, from 0 to 255. */
  colour: number[];
  /** Drawn with no ink, as OCR layers are. `clip` lends its shape to what is painted next. */
  ink: "some" | "none" | "clip";
  /** Dark and opaque, with no clip, layer or group that could keep it from showing. */
  isPlain: boolean;
  /** Where it begins, if its letters come from ActualText, as a ligature's often do. */
  standInOrigin: Point | undefined;
};

/** Anything that could cover text or lie behind it. */
export type Paint = { order: number; box: Box; kind: "picture" | "light" | "dark" };

export type Drawing = {
  runs: TextRun[];
  paints: Paint[];
  lines: Line[];
  /** How much is drawn as outlines, which may be letters. */
  pathSegments: number;
};

const OBJECT = { text: 1, path: 2, image: 3, shading: 4, form: 5 };
const TEXT_MODE = { stroke: 1, fillAndStroke: 2, invisible: 3, strokeAndClip: 5, clip: 7 };
const LONGEST_LIGATURE = 12;

/** Lists what a page draws, through any groups, in the page's own coordinates. */
export function readDrawing({ engine, handle, box: pageBox }: Page): Drawing {
  const { call } = engine;
  const drawing: Drawing = { runs: [], paints: [], lines: [], pathSegments: 0 };
  let order = 0;

  const visit = (object: Handle, outer: Matrix): void => {
    const type = call.FPDFPageObj_GetType(object);
    if (type === OBJECT.form) {
      const matrix = multiply(ownMatrix(engine, object), outer);
      const count = call.FPDFFormObj_CountObjects(object);
      for (let at = 0; at < count; at++) visit(call.FPDFFormObj_GetObject(object, at), matrix);
      return;
    }
    order++;
    const bounds = engine.floats(4, (at) =>
      call.FPDFPageObj_GetBounds(object, at, at + 4, at + 8, at + 12),
    );
    const box = moveBox(boxOf(bounds), outer);
    if (type === OBJECT.text) drawing.runs.push(textRun(engine, object, outer, box, order));
    else if (type === OBJECT.path) addPath(object, box, outer);
    else {
      const kind = type === OBJECT.image ? "picture" : "dark";
      drawing.paints.push({ order, box: intersection(box, pageBox), kind });
    }
  };

  const addPath = (object: Handle, box: Box, outer: Matrix): void => {
    drawing.pathSegments += call.FPDFPath_CountSegments(object);
    const [isFilled, isStroked] = engine.integers(2, (at) =>
      call.FPDFPath_GetDrawMode(object, at, at + 4),
    );
    const isLight = (side: "Fill" | "Stroke"): boolean =>
      isLightColour(colourOf(engine, object, side));
    const matrix = multiply(ownMatrix(engine, object), outer);
    const isSlanting = height(box) > THICKEST_RULE && isDiagonal(engine, object, matrix, box);
    if (isSlanting || isBar(box)) {
      // A dashed or wavy stroke is drawn too long, and clipped to its words.
      const clips = clipsOf(engine, object).flatMap((clip) => (clip ? moveBox(clip, outer) : []));
      drawing.lines.push({
        box: clips.reduce(intersection, box),
        isSlanting,
        isLight: isLight(isStroked ? "Stroke" : "Fill"),
      });
    }
    if (isFilled) drawing.paints.push({ order, box, kind: isLight("Fill") ? "light" : "dark" });
    if (!isStroked) return;
    const [pen = 0] = engine.floats(1, (at) => call.FPDFPageObj_GetStrokeWidth(object, at));
    const { a, b, c, d } = matrix;
    const isBroad = pen * Math.max(Math.hypot(a, b), Math.hypot(c, d)) > THICKEST_RULE;
    if (isBroad) drawing.paints.push({ order, box, kind: "dark" });
  };

  const count = call.FPDFPage_CountObjects(handle);
  for (let at = 0; at < count; at++) visit(call.FPDFPage_GetObject(handle, at), IDENTITY);
  return drawing;
}

function textRun(engine: Engine, handle: Handle, outer: Matrix, box: Box, order: number): TextRun {
  const { call } = engine;
  const mode = call.FPDFTextObj_GetTextRenderMode(handle);
  const isOutline = mode === TEXT_MODE.stroke || mode === TEXT_MODE.strokeAndClip;
  const colour = colourOf(engine, handle, isOutline ? "Stroke" : "Fill");
  const hasNoInk = mode === TEXT_MODE.invisible || colour[3] === 0;
  const ink = mode === TEXT_MODE.clip ? "clip" : hasNoInk ? "none" : "some";
  const marks = listOf(call.FPDFPageObj_CountMarks(handle), (at) =>
    call.FPDFPageObj_GetMark(handle, at),
  );
  for (const mark of marks) dropStandInText(engine, handle, mark);
  const standInOrigin = marks.some((mark) => hasStandInText(engine, mark))
    ? move({ x: 0, y: 0 }, multiply(ownMatrix(engine, handle), outer))
    : undefined;
  if (ink === "some" && width(box) < 0.01) giveWidth(engine, handle);
  const isPlain =
    ink === "some" &&
    outer === IDENTITY &&
    brightness(colour) < 160 &&
    !call.FPDFPageObj_HasTransparency(handle) &&
    !marks.some((mark) => isLayer(engine, mark)) &&
    clipsOf(engine, handle).every((clip) => clip && encloses(grow(clip, 1), box));
  const shape = shapeOf(engine, handle, outer, box);
  return { handle, order, box, ...shape, colour, ink, isPlain, standInOrigin };
}

function shapeOf(
  engine: Engine,
  handle: Handle,
  outer: Matrix,
  box: Box,
): Pick<TextRun, "size" | "angle" | "lean"> {
  const [fontSize = 0] = engine.floats(1, (at) => engine.call.FPDFTextObj_GetFontSize(handle, at));
  const { a, b, c, d } = multiply(ownMatrix(engine, handle), outer);
  const along = Math.hypot(a, b);
  const upright = Math.abs(a * d - b * c) / (along || 1);
  const stated = Math.abs(fontSize) * Math.min(upright, along * 4);
  // A Type 3 font has a scale of its own, so its stated size can be far from what shows.
  const drawn = Math.abs(a) >= Math.abs(b) ? height(box) : width(box);
  const thickness = Math.min(width(box), height(box));
  const isOwnScale =
    stated < 2 && thickness > 2 * stated && Math.min(Math.abs(a), Math.abs(b)) === 0;
  const angle = (Math.atan2(b * fontSize, a * fontSize) * 180) / Math.PI;
  const lean = (a * c + b * d) / (Math.abs(a * d - b * c) || 1);
  return { size: isOwnScale && upright < along * 4 ? drawn * 1.2 : stated, angle, lean };
}

/** PDFium skips a run with no width, such as one Chinese letter in a font it lacks. An outline has some. */
function giveWidth({ call }: Engine, run: Handle): void {
  call.FPDFTextObj_SetTextRenderMode(run, TEXT_MODE.fillAndStroke);
  call.FPDFPageObj_Transform(run, 1, 0, 0, 1, 0, 0);
}

function ownMatrix(engine: Engine, object: Handle): Matrix {
  return matrixOf(engine.floats(6, (at) => engine.call.FPDFPageObj_GetMatrix(object, at)));
}

function colourOf(engine: Engine, object: Handle, side: "Fill" | "Stroke"): number[] {
  const get = engine.call[`FPDFPageObj_Get${side}Color`];
  return engine.integers(4, (at) => get(object, at, at + 4, at + 8, at + 12));
}

export function isLightColour(colour: number[]): boolean {
  return brightness(colour) > 200;
}

/** A pattern has no one colour, and counts as neither light nor dark. */
function brightness([red = 180, green = 180, blue = 180]: number[]): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** The box of each clip that is an upright rectangle, and undefined for any other. */
function clipsOf(engine: Engine, object: Handle): (Box | undefined)[] {
  const { call } = engine;
  const clip = call.FPDFPageObj_GetClipPath(object);
  return listOf(call.FPDFClipPath_CountPaths(clip), (path) => {
    const count = call.FPDFClipPath_CountPathSegments(clip, path);
    if (count > RECTANGLE_SEGMENTS) return undefined;
    const corners = listOf(count, (index) =>
      pointOf(engine, call.FPDFClipPath_GetPathSegment(clip, path, index)),
    );
    const isUpright = new Set(corners.map(({ x }) => Math.round(x))).size <= 2;
    return isUpright ? around(corners) : undefined;
  });
}

function isLayer(engine: Engine, mark: Handle): boolean {
  const [size, name] = engine.integers(2, (at) =>
    engine.call.FPDFPageObjMark_GetName(mark, at + 4, 8, at),
  );
  // "OC", for optional content, is six bytes of UTF-16 with its terminator.
  return size === 6 && name === Buffer.from("OC", "utf16le").readInt32LE();
}

function hasStandInText({ call }: Engine, mark: Handle): boolean {
  return call.FPDFPageObjMark_GetParamValueType(mark, "ActualText") !== 0;
}

/** ActualText replaces what shows. A ligature needs it, but a sentence or a number could lie. */
function dropStandInText(engine: Engine, object: Handle, mark: Handle): void {
  const { call } = engine;
  if (!hasStandInText(engine, mark)) return;
  const text = engine.bytes((to, size) => {
    const [needed = 0] = engine.integers(1, (at) =>
      call.FPDFPageObjMark_GetParamBlobValue(mark, "ActualText", to, size, at),
    );
    return needed;
  });
  const isUtf16 = text[0] === 0xfe && text.length % 2 === 0;
  const said = isUtf16 ? text.swap16().toString("utf16le", 2) : text.toString("latin1");
  if (said.length > LONGEST_LIGATURE || /\d.*\d/s.test(said)) {
    call.FPDFPageObjMark_RemoveParam(object, mark, "ActualText");
  }
}
