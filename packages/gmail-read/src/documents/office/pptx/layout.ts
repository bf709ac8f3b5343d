import type { Archive } from "../archive.ts";
import { type Box, boxFrom, contains } from "../box.ts";
import { colourIn, readTheme, solidFill, type Theme } from "../drawing-colours.ts";
import { WHITE } from "../spans.ts";
import { child, descendants, type Element, isTrue } from "../xml.ts";

/** Ten points, in the unit of drawings. */
const SAME_ROW = 127_000;
const FILLS = ["solidFill", "gradFill", "blipFill", "pattFill", "grpFill"];

/** Undefined for a shape that is no placeholder of its layout's. */
export function placeholderType(shape: Element): string | undefined {
  const placeholder = child(child(shape.children[0], "nvPr"), "ph");
  return placeholder && (placeholder.attributes.type ?? "obj");
}

export function isSwitchedOff(shape: Element): boolean {
  return isTrue(child(shape.children[0], "cNvPr")?.attributes.hidden);
}

/**
 * Shapes are stored in the order in which they were drawn, which can part a figure from its label.
 * This is by rows, from the left, after the shapes whose place is the layout's.
 */
export function inReadingOrder(shapes: Element[]): Element[] {
  const placed = shapes.flatMap((shape) => {
    const box = boxOf(shape);
    return box ? { shape, ...box } : [];
  });
  const rows: (typeof placed)[] = [];
  for (const each of placed.sort((a, b) => a.top - b.top)) {
    const row = rows.at(-1);
    if (row?.[0] && each.top - row[0].top < SAME_ROW) row.push(each);
    else rows.push([each]);
  }
  const ordered = rows.flatMap((row) => row.sort((a, b) => a.left - b.left));
  return [...shapes.filter((shape) => !boxOf(shape)), ...ordered.map(({ shape }) => shape)];
}

/** What lies behind a slide's text, from the slide, its layout and its master. */
export class Backdrop {
  readonly theme: Theme;
  readonly #slideBox: Box | undefined;
  readonly #colour: string | undefined;
  readonly #lids: { box: Box; place: number }[];
  readonly #places: Map<Element, number>;
  readonly #painted: (Box | undefined)[];

  constructor(archive: Archive, path: string, slide: Element, size: Element | undefined) {
    const layoutPath = archive.related(path, "slideLayout") ?? path;
    const masterPath = archive.related(layoutPath, "slideMaster") ?? path;
    const layers = [slide, archive.sharedXml(layoutPath), archive.sharedXml(masterPath)];
    const colourMap = layers
      .map(
        (layer) => child(child(layer, "clrMapOvr"), "overrideClrMapping") ?? child(layer, "clrMap"),
      )
      .find(Boolean);
    const themePath = archive.related(masterPath, "theme");
    this.theme = readTheme(themePath ? archive.sharedXml(themePath) : undefined, colourMap);
    this.#slideBox = size && boxAt({}, size.attributes);

    const contents = layers.map((layer) => child(layer, "cSld"));
    this.#colour = this.#backgroundColour(contents.map((each) => child(each, "bg")).find(Boolean));
    this.#painted = contents
      .flatMap((each) => child(each, "spTree")?.children ?? [])
      .filter(isPainted)
      .map(boxOf);

    const shapes = child(contents[0], "spTree")?.children ?? [];
    this.#places = new Map(shapes.map((shape, place) => [shape, place]));
    // An animation may take a cover away.
    const isAnimated = descendants(child(slide, "timing"), "spTgt").length > 0;
    this.#lids = (isAnimated ? [] : shapes).flatMap((shape, place) => {
      const [box, properties] = [boxOf(shape), child(shape, "spPr")];
      const isRectangle = child(properties, "prstGeom")?.attributes.prst === "rect";
      const isLid = isRectangle && solidFill(properties, this.theme) && !isSwitchedOff(shape);
      return box && isLid ? { box, place } : [];
    });
  }

  /** Whether the shape lies off the slide, or wholly under an opaque rectangle. */
  conceals(shape: Element): boolean {
    const box = boxOf(shape);
    const place = this.#places.get(shape) ?? Number.POSITIVE_INFINITY;
    const isCovered = box && this.#lids.some((lid) => lid.place > place && contains(lid.box, box));
    return isCovered || !mayOverlap(box, this.#slideBox);
  }

  /** Undefined where a picture or another shape may be, since text stays when in doubt. */
  behind(shape: Element): string | undefined {
    if (isPainted(shape)) return solidFill(child(shape, "spPr"), this.theme);
    const box = boxOf(shape);
    return this.#painted.some((other) => mayOverlap(box, other)) ? undefined : this.#colour;
  }

  #backgroundColour(background: Element | undefined): string | undefined {
    if (!background) return WHITE;
    const reference = child(background, "bgRef");
    // The theme's first background is its plain one.
    if (reference?.attributes.idx === "1001") return colourIn(reference, this.theme);
    return solidFill(child(background, "bgPr"), this.theme);
  }
}

function isPainted(shape: Element): boolean {
  if (shape.name !== "sp")
    return ["pic", "grpSp", "graphicFrame", "AlternateContent"].includes(shape.name);
  const properties = child(shape, "spPr");
  if (child(properties, "noFill")) return false;
  const styled = Number(descendants(child(shape, "style"), "fillRef")[0]?.attributes.idx) > 0;
  return styled || FILLS.some((fill) => child(properties, fill));
}

/** Undefined for a shape that inherits its place, or is turned. */
function boxOf(shape: Element): Box | undefined {
  const holder =
    shape.name === "graphicFrame" ? shape : (child(shape, "spPr") ?? child(shape, "grpSpPr"));
  const transform = child(holder, "xfrm");
  const [offset, extent] = [child(transform, "off"), child(transform, "ext")];
  if (!offset || !extent || Number(transform?.attributes.rot ?? 0) !== 0) return undefined;
  return boxAt(offset.attributes, extent.attributes);
}

function boxAt(
  { x = "0", y = "0" }: Element["attributes"],
  { cx, cy }: Element["attributes"],
): Box {
  return boxFrom(Number(x), Number(y), Number(cx), Number(cy));
}

function mayOverlap(a: Box | undefined, b: Box | undefined): boolean {
  return (
    !a || !b || !(a.left > b.right || b.left > a.right || a.top > b.bottom || b.top > a.bottom)
  );
}
