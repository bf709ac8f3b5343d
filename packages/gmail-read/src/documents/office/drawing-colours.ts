import { hexColour, WHITE } from "./spans.ts";
import { child, descendants, type Element } from "./xml.ts";

/** A theme's colours, by name. */
export type Theme = Map<string, string | undefined>;

/** `colourMap` is a slide's own names for the theme's colours. */
export function readTheme(theme: Element | undefined, colourMap?: Element): Theme {
  const scheme = descendants(theme, "clrScheme")[0]?.children ?? [];
  const colours: Theme = new Map(scheme.map((each) => [each.name, colourIn(each, new Map())]));
  for (const [alias, name] of Object.entries(colourMap?.attributes ?? {})) {
    colours.set(alias, colours.get(name));
  }
  return colours;
}

/** The colour that an element holds. One that is shaded or made transparent counts as unknown. */
export function colourIn(holder: Element | undefined, theme: Theme): string | undefined {
  const [colour] = holder?.children ?? [];
  if (!colour || colour.children.length > 0) return undefined;
  const { val = "", lastClr } = colour.attributes;
  if (colour.name === "schemeClr") return theme.get(val);
  return val === "white" ? WHITE : hexColour(lastClr ?? val);
}

export function solidFill(properties: Element | undefined, theme: Theme): string | undefined {
  return colourIn(child(properties, "solidFill"), theme);
}
