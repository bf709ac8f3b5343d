import { numeral } from "../numeral.ts";
import { hexColour, type Look } from "../spans.ts";
import { child, type Element } from "../xml.ts";

/** Also ends a chain of styles that is its own parent. */
const LONGEST_CHAIN = 20;

/** The named and automatic styles of an OpenDocument file. */
export class OdfStyles {
  readonly #styles = new Map<string, Element>();
  readonly #lists = new Map<string | undefined, Element>();
  readonly #fonts = new Map<string | undefined, string | undefined>();
  readonly #resolved = new Map<string, Element["attributes"]>();
  #outline: Element | undefined;

  /** Takes in a list of styles or fonts. Later ones replace earlier ones of the same name. */
  add(list: Element): void {
    this.#resolved.clear();
    for (const each of list.children) {
      const { name, family, "font-family": font } = each.attributes;
      if (each.name === "style") this.#styles.set(`${family} ${name}`, each);
      if (each.name === "list-style") this.#lists.set(name, each);
      if (each.name === "outline-style") this.#outline = each;
      if (each.name === "font-face") this.#fonts.set(name, font?.replaceAll("'", ""));
    }
  }

  /** A style's settings of one group, such as "text", with those that it inherits. */
  properties(family: string, name: string | undefined, group: string): Element["attributes"] {
    const key = `${family} ${name} ${group}`;
    const known = this.#resolved.get(key);
    if (known) return known;
    let merged: Element["attributes"] = {};
    let style = this.#styles.get(`${family} ${name}`);
    for (let depth = 0; style && depth < LONGEST_CHAIN; depth++) {
      merged = { ...child(style, `${group}-properties`)?.attributes, ...merged };
      style = this.#styles.get(`${family} ${style.attributes["parent-style-name"]}`);
    }
    this.#resolved.set(key, merged);
    return merged;
  }

  /** The look of text in that style, inside text that looks as `outer` does. */
  look(family: string, name: string | undefined, outer: Look): Look {
    const text = this.properties(family, name, "text");
    const look = { ...outer };
    for (const { "background-color": fill, "fill-color": drawn, fill: kind } of [
      this.properties(family, name, family),
      this.properties(family, name, "graphic"),
      text,
    ]) {
      if (fill && fill !== "transparent") look.background = hexColour(fill);
      else if (kind && kind !== "none")
        look.background = kind === "solid" ? hexColour(drawn) : undefined;
    }
    // A conditional format may give a cell any colour.
    if (family === "table-cell" && child(this.#styles.get(`${family} ${name}`), "map")) {
      look.background = undefined;
    }
    const line = text["text-line-through-style"] ?? text["text-line-through-type"];
    const { "text-position": position, "font-size": size } = text;
    if (text.display) look.isSwitchedOff = text.display === "none";
    if (line) look.isStruck = line !== "none";
    if (position) look.position = positionOf(position);
    if (size?.endsWith("pt")) look.points = Number.parseFloat(size);
    if (text.color) look.colour = hexColour(text.color);
    if (text["use-window-font-color"] === "true") look.colour = undefined;
    look.font =
      this.#fonts.get(text["font-name"]) ?? text["font-name"] ?? text["font-family"] ?? look.font;
    return look;
  }

  /** The page styles that paragraphs and tables ask for. */
  pagesNamed(): string[] {
    return [...this.#styles.values()].flatMap(
      ({ attributes }) => attributes["master-page-name"] || [],
    );
  }

  /** The page style that a sheet is printed with. */
  pageOf(tableStyle: string | undefined): string | undefined {
    return this.#styles.get(`table ${tableStyle}`)?.attributes["master-page-name"];
  }

  /** The levels of a list style, or without a name those of the headings. */
  levels(name?: string): Element[] {
    return (name === undefined ? this.#outline : this.#lists.get(name))?.children ?? [];
  }
}

function positionOf(position: string): Look["position"] {
  const shift = Number.parseFloat(position.replace("super", "1").replace("sub", "-1"));
  if (!shift) return undefined;
  return shift > 0 ? "raised" : "lowered";
}

/** Counts an item at `depth`, from 0, and gives its bullet or number. */
export function nextMarker(
  levels: Element[],
  counts: number[],
  depth: number,
  restart?: string,
): string {
  const start = (at: number): number => Number(levels[at]?.attributes["start-value"] ?? 1);
  counts[depth] = restart ? Number(restart) : (counts[depth] ?? start(depth) - 1) + 1;
  counts.length = depth + 1;
  const level = levels[depth];
  if (!level || /bullet|image/.test(level.name)) return "-";
  const {
    "num-prefix": prefix = "",
    "num-suffix": suffix = "",
    "display-levels": shown = 1,
  } = level.attributes;
  const numbers = levels.slice(0, depth + 1).map(({ attributes }, at) => {
    const style = attributes["num-format"];
    // LibreOffice names an alphabet by a sample of it, as in "а, б, .., аа, аб, ... (ru)".
    return style ? numeral(counts[at] ?? start(at), style.replace(/,.*\(ru\)$/, "")) : "";
  });
  return prefix + numbers.slice(-Number(shown)).filter(Boolean).join(".") + suffix;
}
