import { pixels, type Style } from "./css.ts";
import type { Element } from "./parse.ts";
import { BLOCKS, SPACED_BLOCKS, TABLE_PARTS } from "./tags.ts";

/** What sets an element apart from the text around it. */
export type Spacing = "none" | "space" | "line" | "paragraph";

/** Yahoo and Outlook for Mac wrap history in elements of their own. */
export function isQuote({ name, attributes }: Element): boolean {
  return (
    name === "blockquote" ||
    attributes.get("class") === "yahoo_quoted" ||
    attributes.get("id") === "OLK_SRC_BODY_SECTION"
  );
}

export function spacingOf(element: Element, style: Style): Spacing {
  const { name, attributes } = element;
  if (isQuote(element)) return "paragraph";
  const display = TABLE_PARTS.has(name) ? "block" : style.get("display");
  if (display === "inline") return BLOCKS.has(name) ? "space" : "none";
  if (SPACED_BLOCKS.has(name)) {
    // Outlook writes each line as a paragraph without margins.
    const isTight =
      attributes.get("class")?.includes("Mso") ||
      (pixels(style.get("margin-bottom")) === 0 && !(pixels(style.get("margin-top")) > 0));
    return name === "p" && isTight ? "line" : "paragraph";
  }
  if (BLOCKS.has(name) || display === "block" || display === "flex") return "line";
  return display || name === "button" || name === "option" ? "space" : "none";
}
