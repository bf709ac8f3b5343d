import { boxFrom } from "../box.ts";
import { coverOf, type Float, isCovered, type Line, PARAGRAPH, PARTLY_COVERED } from "../covers.ts";
import { child, children, descendants, type Element, isOn, isTrue, setting } from "../xml.ts";
import type { Styles } from "./styles.ts";

const UNITS_PER_POINT = 12_700;
const USUAL_POINTS = 11;

type Context = { styles: Styles; warnings: Set<string> };

/** The runs and floating boxes of a paragraph that lie wholly under one of its shapes. */
export function coverings(paragraph: Element, { styles, warnings }: Context): Set<Element> {
  const floats = descendants(paragraph, "anchor").flatMap((anchor) => {
    const float = floatOf(anchor);
    return float ? { ...float, anchor } : [];
  });
  const covered = new Set(
    floats.filter((each) => isCovered(each, floats)).map(({ anchor }) => anchor),
  );
  if (floats.length === 0) return covered;
  const runs = descendants(paragraph, "r").filter((run) => child(run, "t"));
  const line = lineOf(paragraph, runs, styles);
  const cover = line ? coverOf(line, floats) : "none";
  if (cover === "part") warnings.add(PARTLY_COVERED);
  return cover === "whole" ? new Set([...covered, ...runs]) : covered;
}

/** Undefined for one that the text flows around, is turned, or is aligned and so has no offset. */
function floatOf(anchor: Element): Float | undefined {
  const [across, down] = [child(anchor, "positionH"), child(anchor, "positionV")];
  const [left, top] = [child(across, "posOffset"), child(down, "posOffset")];
  const shape = child(child(child(anchor, "graphic"), "graphicData"), "wsp");
  const properties = child(shape, "spPr");
  const isTurned = Number(child(properties, "xfrm")?.attributes.rot ?? 0) !== 0;
  const isInFront = child(anchor, "wrapNone") && !isTrue(anchor.attributes.behindDoc);
  if (!left || !top || !isInFront || isTurned) return undefined;

  const points = (units: string | undefined): number => Number(units) / UNITS_PER_POINT;
  const { cx, cy } = child(anchor, "extent")?.attributes ?? {};
  const origin = `${across?.attributes.relativeFrom} ${down?.attributes.relativeFrom}`;
  const isRectangle = child(properties, "prstGeom")?.attributes.prst === "rect";
  const isShown = !isTrue(child(anchor, "docPr")?.attributes.hidden);
  const [colour] = child(properties, "solidFill")?.children ?? [];
  return {
    box: boxFrom(points(left.text), points(top.text), points(cx), points(cy)),
    origin: /^(column|margin) paragraph$/.test(origin) ? PARAGRAPH : origin,
    layer: Number(anchor.attributes.relativeHeight),
    isOpaque: isRectangle && isShown && colour !== undefined && !child(colour, "alpha"),
  };
}

function lineOf(paragraph: Element, runs: Element[], styles: Styles): Line | undefined {
  const layers = styles.paragraphProperties(paragraph);
  const property = (name: string): Element | undefined =>
    layers.map((each) => child(each, name)).find(Boolean);
  const isAtLeft = /^(left|start|both)$/.test(property("jc")?.attributes.val ?? "left");
  const isIndented = Object.values(property("ind")?.attributes ?? {}).some(Number);
  const isMoved = isIndented || isOn(property("bidi")) || ["numPr", "framePr"].some(property);
  const hasGap = descendants(paragraph, "r").some((run) => child(run, "tab") ?? child(run, "br"));
  if (runs.length === 0 || !isAtLeft || isMoved || hasGap) return undefined;
  const style = setting(layers[0], "pStyle");
  const sizes = runs.map((run) => styles.look(run, style, undefined).points ?? USUAL_POINTS);
  return {
    text: runs.flatMap((run) => children(run, "t").map(({ text }) => text)).join(""),
    points: sizes.reduce((largest, size) => Math.max(largest, size)),
    // In twentieths of a point.
    spaceBefore: Number(property("spacing")?.attributes.before ?? 0) / 20,
  };
}
