import type { Style } from "./css/declarations.ts";
import { fraction, pixels, WINDOW } from "./css/lengths.ts";
import { BLOCKS, CONTROLS, NEVER_SHOWN, TABLE_PARTS } from "./tags.ts";
import type { Element } from "./tree.ts";

/** How an element is laid out. A size or a clip does nothing to inline text or a table's part. */
export type Layout = "none" | "inline" | "table" | "box";

/** Nothing can be read in less. */
export const MIN_PIXELS = 3;
const OFF_SCREEN_PIXELS = 900;
const MAX_BLUR_PIXELS = 10;
/** A smaller shift leaves text on the background where it was. */
const OVERLAP_PIXELS = 8;

function isOutOfFlow(style: Style): boolean {
  return /^(?:absolute|fixed)$/.test(style.get("position") ?? "");
}

function isFloated(style: Style): boolean {
  return /^(?:left|right)$/.test(style.get("float") ?? "");
}

/** Whether each child is a box of its own, even a `span`. */
export function arrangesChildren(style: Style): boolean {
  return /flex|grid|box/.test(style.get("display") ?? "");
}

export function layoutOf({ name, attributes }: Element, style: Style, parent: Style): Layout {
  const isClosed =
    attributes.has("hidden") ||
    attributes.has("popover") ||
    (name === "dialog" && !attributes.has("open"));
  const display = style.get("display") ?? (isClosed ? "none" : undefined);
  if (display === "none" || display?.startsWith("table-column") || NEVER_SHOWN.has(name))
    return "none";
  if (display === "contents") return "inline";
  if (display ? display.includes("table") : TABLE_PARTS.has(name)) return "table";
  const isInline = display ? display === "inline" : !BLOCKS.has(name) && name !== "body";
  const isReplaced = name === "img" || name === "svg" || CONTROLS.has(name);
  const isSetApart = isOutOfFlow(style) || isFloated(style) || arrangesChildren(parent);
  return isInline && !isReplaced && !isSetApart ? "inline" : "box";
}

function isFlat(style: Style, side: "width" | "height"): boolean {
  const isTiny = (name: string): boolean => {
    const value = style.get(name);
    // A height in percent counts only inside a set height.
    return !(side === "height" && value?.endsWith("%")) && pixels(value) < MIN_PIXELS;
  };
  return (isTiny(side) || isTiny(`max-${side}`)) && !(pixels(style.get(`min-${side}`)) > 1);
}

function isCollapsed(style: Style): boolean {
  const clips = (axis: string): boolean =>
    /hidden|clip|auto|scroll/.test(style.get(`overflow-${axis}`) ?? "") ||
    /paint|strict|content/.test(style.get("contain") ?? "");
  if (!clips("x") && !clips("y")) return false;
  const isPadded = pixels(style.get("padding-bottom")) > 9 || pixels(style.get("padding-top")) > 9;
  const hasNoLines = pixels(style.get("line-height")) === 0 && style.get("font-size") === undefined;
  const isLow = isFlat(style, "height") || (hasNoLines && !style.has("height"));
  // An item that grows starts from its width and does not keep it.
  const isNarrow = isFlat(style, "width") && !style.has("flex") && !style.has("flex-grow");
  // An indent moves only the first line, so text that wraps comes back.
  const isPushedOut =
    style.get("white-space") === "nowrap" &&
    pixels(style.get("text-indent"), 16, OFF_SCREEN_PIXELS) >= OFF_SCREEN_PIXELS;
  return (isLow && !isPadded) || isNarrow || isPushedOut;
}

function offsets(style: Style): number[] {
  if (!isOutOfFlow(style) && style.get("position") !== "relative") return [];
  return ["left", "top", "right", "bottom"].map((side) => pixels(style.get(side)));
}

function translations(style: Style): number[] {
  const moves = /translate\w*\(([^()]*)/.exec(style.get("transform") ?? "")?.[1];
  return (moves ?? style.get("translate"))?.split(/[\s,]+/).map((each) => pixels(each)) ?? [];
}

function isOffScreen({ name }: Element, style: Style, layout: Layout): boolean {
  const hasMargins = name === "table" || layout !== "table";
  const shifts = [
    hasMargins ? pixels(style.get("margin-left")) : 0,
    hasMargins && layout !== "inline" ? pixels(style.get("margin-top")) : 0,
    ...(layout === "inline" ? [] : translations(style)),
  ];
  return (
    shifts.some((shift) => shift <= -OFF_SCREEN_PIXELS || shift >= OFF_SCREEN_PIXELS * 3) ||
    offsets(style).some((each) => each <= -OFF_SCREEN_PIXELS / 2 || each >= OFF_SCREEN_PIXELS * 3)
  );
}

function isClippedAway(style: Style): boolean {
  const [top = 0, right = 0, bottom = 0, left = 0] =
    /^rect\((.*)\)/
      .exec(style.get("clip") ?? "")?.[1]
      ?.trim()
      .split(/[\s,]+/)
      .map((each) => pixels(each)) ?? [];
  const isSliver = bottom - top < MIN_PIXELS || right - left < MIN_PIXELS;
  return (
    (isOutOfFlow(style) && style.get("clip")?.startsWith("rect(") === true && isSliver) ||
    /^(?:inset\((?:(?:[5-9]\d|100)%\)|(?:0\w* ){0,3}100%)|(?:circle|ellipse)\(0(?:px|%)?[ )]|polygon\((?:[\s,]*0(?:px|%)?\b)+\s*\))/.test(
      style.get("clip-path") ?? "",
    )
  );
}

function isShrunkAway(style: Style): boolean {
  return (
    /scale[xy]?\((?:[\d.]+,\s*)?0?(?:\.0\d*)?[,)]|matrix\(0,\s*0,|rotate[xy]\(-?90deg/.test(
      style.get("transform") ?? "",
    ) ||
    fraction(style.get("scale")) < 0.1 ||
    style.get("content-visibility") === "hidden"
  );
}

/** Whether the element and all that it holds are out of sight, whatever their own styles. */
export function isRemoved(element: Element, style: Style, layout: Layout): boolean {
  if (layout === "none") return true;
  if (style.size === 0) return false;
  const zoom = fraction(style.get("zoom"));
  return (
    (layout === "box" && isCollapsed(style)) ||
    (layout !== "inline" && isShrunkAway(style)) ||
    (zoom > 0 && zoom < 0.1) ||
    pixels(/blur\(([^()]*)/.exec(style.get("filter") ?? "")?.[1]) >= MAX_BLUR_PIXELS ||
    isOffScreen(element, style, layout) ||
    isClippedAway(style)
  );
}

/** Whether offsets from the page's own edges put the element beyond them. */
export function isOffPage(style: Style): boolean {
  if (!isOutOfFlow(style)) return false;
  const across = (side: string): number => pixels(style.get(side), 16, WINDOW.width);
  const isAbove = pixels(style.get("top")) <= -100 || style.get("bottom") === "100%";
  return isAbove || across("left") >= WINDOW.width || across("right") >= WINDOW.width;
}

export function isIndentedAway(indent: string): boolean {
  return pixels(indent) <= -OFF_SCREEN_PIXELS;
}

/** Whether the element may lie over or under its neighbours. */
export function overlaps(style: Style, layout: Layout): boolean {
  if (style.size === 0) return false;
  const margins = ["top", "right", "bottom", "left"].map((side) =>
    pixels(style.get(`margin-${side}`)),
  );
  return (
    isOutOfFlow(style) ||
    margins.some((margin) => margin <= -OVERLAP_PIXELS) ||
    [...offsets(style), ...translations(style)].some((each) => Math.abs(each) >= OVERLAP_PIXELS) ||
    style.has("grid-area") ||
    style.has("grid-row") ||
    // Mail has no `position`, so templates let text overflow from a box of no height.
    (layout === "box" && isFlat(style, "height"))
  );
}
