import { amount, blend, type Colour, parseColour, vanishesOn, WHITE } from "./colour.ts";
import { pixels, type Style } from "./css.ts";
import type { Element } from "./parse.ts";
import { NEVER_SHOWN, TABLE_PARTS } from "./tags.ts";

/** What an element passes on to its contents. An undefined colour is unknown, so hides nothing. */
export interface Appearance {
  /** Hidden in a way that no descendant can undo. */
  removed: boolean;
  /** `visibility: hidden`, which a descendant can undo, as it can a size or a colour. */
  invisible: boolean;
  opacity: number;
  fontSize: number;
  colour: Colour | undefined;
  background: Colour | undefined;
  /** Drawn by a shadow or a clipped background, whatever its own colour. */
  painted: boolean;
}

export const PAGE: Appearance = {
  removed: false,
  invisible: false,
  opacity: 1,
  fontSize: 16,
  colour: undefined,
  background: WHITE,
  painted: false,
};

const MIN_FONT_PIXELS = 3;
const MIN_OPACITY = 0.06;
const OFF_SCREEN_PIXELS = 900;
const INHERITING = /^(?:inherit|unset|currentcolor)$/;

function isCollapsed({ name }: Element, style: Style): boolean {
  const clips = (axis: string): boolean =>
    /hidden|clip|auto|scroll/.test(style.get(`overflow-${axis}`) ?? style.get("overflow") ?? "");
  const isFlat = (side: string): boolean =>
    (pixels(style.get(`max-${side}`)) < MIN_FONT_PIXELS ||
      // Tables grow to fit whatever size they are given.
      (pixels(style.get(side)) < MIN_FONT_PIXELS && !TABLE_PARTS.has(name))) &&
    !(pixels(style.get(`min-${side}`)) > 1);
  // `max-width: 0` is how a cell is made to end in an ellipsis.
  const isNarrow = isFlat("width") && name !== "td";
  const isPadded = pixels(style.get("padding-bottom")) > 9 || pixels(style.get("padding-top")) > 9;
  // An indent moves only the first line, so text that wraps comes back.
  const isPushedOut =
    style.get("white-space") === "nowrap" &&
    pixels(style.get("text-indent"), 16, OFF_SCREEN_PIXELS) >= OFF_SCREEN_PIXELS;
  return (isFlat("height") && !isPadded && clips("y")) || ((isNarrow || isPushedOut) && clips("x"));
}

function isOffScreen(style: Style): boolean {
  const isFar = (value: string | undefined): boolean => pixels(value) <= -OFF_SCREEN_PIXELS;
  if (["text-indent", "margin-left", "margin-top"].some((name) => isFar(style.get(name)))) {
    return true;
  }
  if (!/absolute|fixed|relative/.test(style.get("position") ?? "")) return false;
  return ["left", "top", "right", "bottom"].some((side) => {
    const offset = pixels(style.get(side));
    return offset <= -OFF_SCREEN_PIXELS / 2 || offset >= OFF_SCREEN_PIXELS * 3;
  });
}

function isClippedAway(style: Style): boolean {
  return (
    /^rect\((?:[\s,]*[01](?:px)?\b){4}\s*\)/.test(style.get("clip") ?? "") ||
    /^(?:inset\((?:[5-9]\d|100)%\)|circle\(0(?:px|%)?[ )])/.test(style.get("clip-path") ?? "") ||
    /scale[xy]?\(0(?:\.0\d*)?[,)]|translate[xy]?\(-\d{4}/.test(style.get("transform") ?? "") ||
    style.get("scale") === "0" ||
    /^(?:0?\.0\d*[1-9]|[1-9]%)$/.test(style.get("zoom") ?? "") ||
    style.get("filter") === "opacity(0)" ||
    style.get("content-visibility") === "hidden"
  );
}

function isRemoved(element: Element, style: Style): boolean {
  const { name, attributes } = element;
  const hiddenByDefault =
    attributes.has("hidden") || (name === "dialog" && !attributes.has("open"));
  const display = style.get("display") ?? (hiddenByDefault ? "none" : "");
  if (display === "none" || NEVER_SHOWN.has(name)) return true;
  return (
    style.size > 0 && (isCollapsed(element, style) || isOffScreen(style) || isClippedAway(style))
  );
}

function fontSize({ name, attributes }: Element, style: Style, inherited: number): number {
  const value = style.get("font-size");
  if (value === undefined) return name === "font" && attributes.has("size") ? 16 : inherited;
  if (/^(?:inherit|unset|smaller|larger)$/.test(value)) return inherited;
  const size = pixels(value, inherited, inherited);
  return size >= 0 ? size : 16;
}

function colourAttribute({ attributes }: Element, name: string): string | undefined {
  return attributes.get(name)?.trim().toLowerCase() || undefined;
}

function textColour(element: Element, style: Style, parent: Appearance): Colour | undefined {
  const { name, attributes } = element;
  const value =
    style.get("text-fill-color") ??
    style.get("color") ??
    (name === "font" ? colourAttribute(element, "color") : undefined) ??
    (name === "body" ? colourAttribute(element, "text") : undefined);
  // A link has a colour of its own unless told otherwise.
  if (value === undefined)
    return name === "a" && attributes.has("href") ? undefined : parent.colour;
  return INHERITING.test(value) ? parent.colour : parseColour(value);
}

function background(
  element: Element,
  style: Style,
  behind?: Colour,
  text?: Colour,
): Colour | undefined {
  const image = style.get("background-image") ?? "none";
  if (image !== "none" || element.attributes.get("background")) return undefined;
  const value = style.get("background-color") ?? colourAttribute(element, "bgcolor");
  if (value === undefined || /^(?:inherit|initial|unset|none)$/.test(value)) return behind;
  const colour = value === "currentcolor" ? text : parseColour(value);
  if (colour === undefined || colour[3] === 1) return colour;
  return behind && blend(colour, behind);
}

export function appearanceOf(element: Element, style: Style, parent: Appearance): Appearance {
  if (parent.removed) return parent;
  if (isRemoved(element, style)) return { ...parent, removed: true };
  if (style.size === 0 && element.attributes.size === 0) return parent;
  const visibility = style.get("visibility") ?? "";
  const shadow = style.get("text-shadow") ?? "";
  const ownOpacity = amount(style.get("opacity"), 1);
  const opacity = ownOpacity >= 0 ? parent.opacity * ownOpacity : parent.opacity;
  const colour = textColour(element, style, parent);
  return {
    removed: opacity < MIN_OPACITY,
    invisible:
      visibility === "hidden" ||
      visibility === "collapse" ||
      (parent.invisible && visibility !== "visible"),
    opacity,
    fontSize: fontSize(element, style, parent.fontSize),
    colour,
    background: background(element, style, parent.background, colour),
    painted:
      parent.painted ||
      style.get("background-clip") === "text" ||
      (/\d/.test(shadow) && !shadow.includes("transparent")),
  };
}

export function showsImages(appearance: Appearance): boolean {
  return !appearance.removed && !appearance.invisible;
}

export function showsText(appearance: Appearance): boolean {
  const { colour, background } = appearance;
  if (!showsImages(appearance) || appearance.fontSize < MIN_FONT_PIXELS) return false;
  if (!colour || appearance.painted) return true;
  return !(colour[3] < MIN_OPACITY || (background && vanishesOn(colour, background)));
}
