import { hexColour, type Look, WHITE } from "../spans.ts";
import { child, children, descendants, type Element, isOn, isTrue, setting } from "../xml.ts";

/** Also ends a chain of styles that is based on itself. */
const LONGEST_CHAIN = 20;

/** In half-points. Writers shift text by less to line it up with a picture. */
const SMALLEST_SHIFT = 6;

/** The colour that shows when the properties' shading, if any, lies over what is behind. */
export function shadeOver(
  properties: Element | undefined,
  behind: string | undefined,
): string | undefined {
  const {
    val: pattern = "clear",
    fill = "auto",
    color,
  } = child(properties, "shd")?.attributes ?? {};
  if (pattern === "solid") return hexColour(color);
  if (pattern === "nil" || (pattern === "clear" && fill === "auto")) return behind;
  return pattern === "clear" ? hexColour(fill) : undefined;
}

/** Word's named styles, through which a paragraph or run inherits what it does not set itself. */
export class Styles {
  readonly #byId: Map<string | undefined, Element>;
  readonly #defaults: Element | undefined;
  readonly #defaultParagraph: string | undefined;

  constructor(styles: Element | undefined) {
    this.#byId = new Map(children(styles, "style").map((each) => [each.attributes.styleId, each]));
    this.#defaults = child(child(styles, "docDefaults"), "rPrDefault");
    this.#defaultParagraph = children(styles, "style").find(
      ({ attributes }) => attributes.type === "paragraph" && isTrue(attributes.default),
    )?.attributes.styleId;
  }

  /** A paragraph's own properties, then those of its style and that style's ancestors. */
  paragraphProperties(paragraph: Element): (Element | undefined)[] {
    const own = child(paragraph, "pPr");
    return [own, ...this.#chain(setting(own, "pStyle")).map((style) => child(style, "pPr"))];
  }

  /** From 1 to 9, or 0 for body text. Style ids are translated; the built-in names are not. */
  headingLevel(paragraph: Element): number {
    const id = setting(child(paragraph, "pPr"), "pStyle");
    const name = setting(this.#chain(id)[0], "name") ?? id ?? "";
    const named = /^(?:title|heading ?([1-9]))$/i.exec(name);
    if (named) return Number(named[1] ?? 1);
    const outline = this.paragraphProperties(paragraph)
      .map((properties) => setting(properties, "outlineLvl"))
      .find(Boolean);
    return outline && /^[0-8]$/.test(outline) ? Number(outline) + 1 : 0;
  }

  /** Whether a table's style colours any of its cells. */
  shadesTable(id: string | undefined): boolean {
    const holders = this.#chain(id).flatMap((style) =>
      ["tcPr", "tblPr"].flatMap((name) => descendants(style, name)),
    );
    return holders.some((holder) => shadeOver(holder, WHITE) !== WHITE);
  }

  look(run: Element, paragraphStyle: string | undefined, behind: string | undefined): Look {
    // A run in an equation has two sets of properties.
    const own = children(run, "rPr");
    const styles = [
      ...this.#chain(setting(own.at(-1), "rStyle")),
      ...this.#chain(paragraphStyle ?? this.#defaultParagraph),
      this.#defaults,
    ];
    const layers = [...own, ...styles.map((style) => child(style, "rPr"))];
    const holder = (name: string): Element | undefined => layers.find((each) => child(each, name));
    const property = (name: string): Element | undefined => child(holder(name), name);
    const value = (name: string): string | undefined => property(name)?.attributes.val;

    const shift = Number(value("position") ?? 0);
    const isRaised = value("vertAlign") === "superscript" || shift >= SMALLEST_SHIFT;
    const isLowered = value("vertAlign") === "subscript" || shift <= -SMALLEST_SHIFT;
    const fonts = layers.map((each) => child(each, "rFonts")?.attributes);
    const highlight = value("highlight") ?? "none";
    const isSetOff =
      !["none", "white"].includes(highlight) ||
      ["outline", "shadow", "emboss", "imprint"].some((name) => isOn(property(name))) ||
      child(property("textOutline"), "solidFill");
    return {
      isSwitchedOff: isOn(property("vanish")),
      isStruck: isOn(property("strike")) || isOn(property("dstrike")),
      position: isRaised ? "raised" : isLowered ? "lowered" : undefined,
      font: fonts.find((each) => each?.ascii ?? each?.asciiTheme)?.ascii,
      // Arabic and Hebrew have a size of their own.
      points: Number((isOn(property("rtl")) && value("szCs")) || value("sz")) / 2 || undefined,
      colour: hexColour(value("color")),
      background: isSetOff ? undefined : shadeOver(holder("shd"), behind),
    };
  }

  #chain(id: string | undefined): Element[] {
    const chain: Element[] = [];
    let next = id;
    while (next !== undefined && chain.length < LONGEST_CHAIN) {
      const style = this.#byId.get(next);
      if (style) chain.push(style);
      next = setting(style, "basedOn");
    }
    return chain;
  }
}
