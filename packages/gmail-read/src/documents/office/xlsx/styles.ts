import type { Theme } from "../drawing-colours.ts";
import { builtInFormat, NumberFormat } from "../number-format.ts";
import { hexColour, type Look, WHITE } from "../spans.ts";
import { child, children, type Element, isOn, setting } from "../xml.ts";

export type CellStyle = { format: NumberFormat; look: Look };

/** Cells name the theme's colours by their place, in an order of their own. */
const THEME_ORDER = ["lt1", "dk1", "lt2", "dk2", ...[1, 2, 3, 4, 5, 6].map((n) => `accent${n}`)];
/** The usual palette opens with black and white, twice. */
const USUAL_INDEXED = [
  "000000",
  WHITE,
  ...Array.from({ length: 6 }, () => undefined),
  "000000",
  WHITE,
];

/** The colours that a cell may name by a number. */
export type Palette = { themed: (string | undefined)[]; indexed: (string | undefined)[] };

/** Apple's Numbers, among others, saves a palette of its own. */
export function paletteOf(styles: Element | undefined, theme: Theme): Palette {
  const own = children(child(child(styles, "colors"), "indexedColors"), "rgbColor");
  return {
    themed: THEME_ORDER.map((name) => theme.get(name)),
    indexed:
      own.length > 0 ? own.map(({ attributes }) => hexColour(attributes.rgb)) : USUAL_INDEXED,
  };
}

/** Each cell style, by index. */
export function cellStyles(
  styles: Element | undefined,
  palette: Palette,
  is1904: boolean,
): CellStyle[] {
  const codes = new Map(
    children(child(styles, "numFmts"), "numFmt").map(({ attributes }) => [
      Number(attributes.numFmtId),
      attributes.formatCode,
    ]),
  );
  const fonts = children(child(styles, "fonts"), "font").map((font) => fontLook(font, palette));
  const fills = children(child(styles, "fills"), "fill").map((fill) => fillColour(fill, palette));
  return children(child(styles, "cellXfs"), "xf").map(({ attributes }) => {
    const { numFmtId = 0, fontId = 0, fillId = 0 } = attributes;
    const code = codes.get(Number(numFmtId)) ?? builtInFormat(Number(numFmtId));
    const background = fills.length > 0 ? fills[Number(fillId)] : WHITE;
    return {
      format: new NumberFormat(code, is1904),
      look: { ...fonts[Number(fontId)], background },
    };
  });
}

/** Of a cell's font, or of one run in its text. */
export function fontLook(font: Element, palette: Palette): Look {
  const positions: Record<string, Look["position"]> = {
    superscript: "raised",
    subscript: "lowered",
  };
  return {
    isStruck: isOn(child(font, "strike")),
    position: positions[setting(font, "vertAlign") ?? ""],
    font: setting(font, "name") ?? setting(font, "rFont"),
    points: Number(setting(font, "sz")) || undefined,
    colour: colourOf(child(font, "color"), palette),
  };
}

function fillColour(fill: Element, palette: Palette): string | undefined {
  if (child(fill, "gradientFill")) return undefined;
  const pattern = child(fill, "patternFill");
  const type = pattern?.attributes.patternType ?? "none";
  if (type === "none") return WHITE;
  return type === "solid" ? colourOf(child(pattern, "fgColor"), palette) : undefined;
}

function colourOf(colour: Element | undefined, palette: Palette): string | undefined {
  const { rgb, theme: place, indexed, tint = "0" } = colour?.attributes ?? {};
  if (Number(tint) !== 0) return undefined;
  return hexColour(rgb) ?? palette.themed[Number(place)] ?? palette.indexed[Number(indexed)];
}
