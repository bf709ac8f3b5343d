import { isSymbolFont } from "../parse/symbol-fonts.ts";
import {
  isIndentedAway,
  isOffPage,
  isRemoved,
  type Layout,
  MIN_PIXELS,
  overlaps,
} from "./boxes.ts";
import { BLACK, blend, type Colour, parseColour, vanishesOn, WHITE } from "./css/colour.ts";
import type { Style } from "./css/declarations.ts";
import { fraction, pixels } from "./css/lengths.ts";
import { CONTROLS, STRAY, TABLE_PARTS } from "./tags.ts";
import type { Element } from "./tree.ts";

/** What an element passes on to its contents. An undefined colour is unknown, so hides nothing. */
export interface Appearance {
  /** Hidden in a way that no descendant can undo. */
  removed: boolean;
  /** `visibility: hidden`, which a descendant can undo, as it can an indent, a size or a colour. */
  invisible: boolean;
  indentedAway: boolean;
  opacity: number;
  fontSize: number;
  symbolFont: string | undefined;
  colour: Colour | undefined;
  background: Colour | undefined;
  /** Drawn by a shadow, an outline or a clipped background, whatever its own colour. */
  painted: boolean;
  /** It may lie on another background than that of its ancestors. */
  adrift: boolean;
  /** An ancestor is positioned, so offsets are not from the corner of the page. */
  anchored: boolean;
}

export const PAGE: Appearance = {
  removed: false,
  invisible: false,
  indentedAway: false,
  opacity: 1,
  fontSize: 16,
  symbolFont: undefined,
  colour: BLACK,
  background: WHITE,
  painted: false,
  adrift: false,
  anchored: false,
};

const MIN_OPACITY = 0.06;
const INHERITING = /^(?:inherit|unset|currentcolor)$/;
const SELF_STYLED = new Set([...CONTROLS, "mark", "small", "sub", "sup"]);
const CLEAR: Colour = [0, 0, 0, 0];

function fontSize({ name, attributes }: Element, style: Style, inherited: number): number {
  const value = style.get("font-size") ?? (/^(?:small|su[bp])$/.test(name) ? "smaller" : undefined);
  if (value === undefined) {
    return CONTROLS.has(name) || (name === "font" && attributes.has("size")) ? 16 : inherited;
  }
  if (value === "smaller") return inherited / 1.2;
  if (/^(?:inherit|unset|larger)$/.test(value)) return inherited;
  const size = pixels(value, inherited, inherited);
  return size >= 0 ? size : 16;
}

function attribute({ attributes }: Element, name: string): string | undefined {
  return attributes.get(name)?.trim().toLowerCase() || undefined;
}

function symbolFont(element: Element, style: Style, inherited?: string): string | undefined {
  const families =
    style.get("font-family") ?? (element.name === "font" ? attribute(element, "face") : undefined);
  if (families === undefined || INHERITING.test(families)) return inherited;
  const first = families.split(",", 1).join().replace(/["']/g, "").trim();
  return isSymbolFont(first) ? first : undefined;
}

function textColour(element: Element, style: Style, parent: Appearance): Colour | undefined {
  const { name, attributes } = element;
  const fill = style.get("text-fill-color");
  const value =
    (fill && !INHERITING.test(fill) ? fill : undefined) ??
    style.get("color") ??
    (name === "font" ? attribute(element, "color") : undefined) ??
    (name === "body" ? attribute(element, "text") : undefined);
  if (value === "initial") return BLACK;
  if (value !== undefined) return INHERITING.test(value) ? parent.colour : parseColour(value);
  const hasOwnColour =
    CONTROLS.has(name) || name === "mark" || (name === "a" && attributes.has("href"));
  return hasOwnColour ? undefined : parent.colour;
}

/** A gradient from a colour to the same colour is no picture. */
function evenGradient(image: string): Colour | undefined {
  if (!image.includes("gradient(")) return undefined;
  const stops = image.slice(image.indexOf("(") + 1).match(/#\w+|\b[a-z]+(?:\([^()]*\))?/g) ?? [];
  const [first, ...others] = stops
    .filter((word) => !/^(?:to|top|bottom|left|right)$/.test(word))
    .map(parseColour);
  const isEven =
    first?.[3] === 1 && others.every((each) => each?.[3] === 1 && vanishesOn(each, first));
  return isEven ? first : undefined;
}

/** What the element itself paints behind its contents. Undefined for a picture. */
export function ownBackground(element: Element, style: Style, text?: Colour): Colour | undefined {
  const { name } = element;
  const hasOldAttributes = TABLE_PARTS.has(name) || name === "body" || name === "col";
  const old = (key: string): string | undefined =>
    hasOldAttributes ? attribute(element, key) : undefined;
  // Programs differ on whether a cell outside a table keeps its background.
  if (name.startsWith(STRAY) && element.attributes.size > 0) return undefined;
  const image = style.get("background-image") ?? old("background") ?? "none";
  if (!/^(?:none|inherit|initial|unset|url\(["'\s]*\))$/.test(image)) return evenGradient(image);
  // Buttons and bars are sometimes painted with a shadow inside the box.
  if (style.get("box-shadow")?.includes("inset")) return undefined;
  const value = style.get("background-color") ?? old("bgcolor");
  if (value === undefined) return CONTROLS.has(name) || name === "mark" ? undefined : CLEAR;
  if (/^(?:inherit|initial|unset|revert|none)$/.test(value)) return CLEAR;
  return value === "currentcolor" ? text : parseColour(value);
}

function isPainted(style: Style, background: Colour | undefined): boolean {
  const outlines = ["text-shadow", "text-stroke", "text-stroke-color"].flatMap(
    (name) => style.get(name)?.match(/#\w+|\b[a-z]+(?:\([^()]*\))?/g) ?? [],
  );
  return (
    style.get("background-clip") === "text" ||
    /invert|brightness/.test(style.get("filter") ?? "") ||
    /difference|exclusion/.test(style.get("mix-blend-mode") ?? "") ||
    outlines.some((word) => {
      const colour = parseColour(word);
      return colour && colour[3] > 0 && !(background && vanishesOn(colour, background));
    })
  );
}

function ownOpacity(style: Style): number {
  const filter = /opacity\(([^()]+)\)/.exec(style.get("filter") ?? "")?.[1];
  return [style.get("opacity"), filter]
    .map(fraction)
    .reduce((product, each) => (each >= 0 ? product * each : product), 1);
}

function appearanceOf(
  element: Element,
  style: Style,
  layout: Layout,
  parent: Appearance,
): Appearance {
  if (parent.removed) return parent;
  if (isRemoved(element, style, layout) || (!parent.anchored && isOffPage(style)))
    return { ...parent, removed: true };
  if (style.size === 0 && element.attributes.size === 0 && !SELF_STYLED.has(element.name))
    return parent;
  const visibility = style.get("visibility") ?? "inherit";
  const indent = layout === "inline" ? undefined : style.get("text-indent");
  const opacity = parent.opacity * ownOpacity(style);
  const colour = textColour(element, style, parent);
  const own = ownBackground(element, style, colour);
  const isOpaque = own?.[3] === 1;
  const behind = parent.background;
  const background = isOpaque
    ? own
    : own && behind && (own === CLEAR ? behind : blend(own, behind));
  return {
    removed: opacity < MIN_OPACITY,
    invisible: INHERITING.test(visibility) ? parent.invisible : /hidden|collapse/.test(visibility),
    indentedAway: indent === undefined ? parent.indentedAway : isIndentedAway(indent),
    opacity,
    fontSize: fontSize(element, style, parent.fontSize),
    symbolFont: symbolFont(element, style, parent.symbolFont),
    colour,
    background,
    painted: parent.painted || (style.size > 0 && isPainted(style, background)),
    adrift: !isOpaque && (parent.adrift || overlaps(style, layout)),
    anchored: parent.anchored || style.has("position") || style.has("transform"),
  };
}

/** The attributes that `appearanceOf` reads. */
const OLD_ATTRIBUTES = ["background", "bgcolor", "color", "face", "size", "text"];

/** Works out appearances. Like elements in like places, such as a table's cells, share one. */
export class Appearances {
  readonly #latest = new Map<Style, Map<string, { parent: Appearance; own: Appearance }>>();

  of(element: Element, style: Style, layout: Layout, parent: Appearance): Appearance {
    const { name, attributes } = element;
    const isUnlike = name.startsWith(STRAY) || OLD_ATTRIBUTES.some((key) => attributes.has(key));
    if (isUnlike) return appearanceOf(element, style, layout, parent);
    const byKind =
      this.#latest.get(style) ?? new Map<string, { parent: Appearance; own: Appearance }>();
    const kind = `${name} ${layout} ${attributes.has("href")}`;
    const latest = byKind.get(kind);
    if (latest?.parent === parent) return latest.own;
    const own = appearanceOf(element, style, layout, parent);
    this.#latest.set(style, byKind.set(kind, { parent, own }));
    return own;
  }
}

export function showsImages(appearance: Appearance): boolean {
  return !appearance.removed && !appearance.invisible;
}

/** Whether the text has the colour of what its ancestors paint behind it. */
export function blendsIn({ colour, background, opacity }: Appearance): boolean {
  return Boolean(
    colour && (colour[3] < MIN_OPACITY || (background && vanishesOn(colour, background, opacity))),
  );
}

/** `backdrops` are what the page paints anywhere, on any of which text that is adrift may lie. */
export function showsText(appearance: Appearance, backdrops: (Colour | undefined)[]): boolean {
  const { indentedAway, fontSize, painted, adrift } = appearance;
  if (!showsImages(appearance) || indentedAway || fontSize < MIN_PIXELS) return false;
  if (painted || !blendsIn(appearance)) return true;
  return adrift && backdrops.some((background) => !blendsIn({ ...appearance, background }));
}
