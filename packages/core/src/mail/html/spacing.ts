import { arrangesChildren, MIN_PIXELS } from "./boxes.ts";
import { pixels } from "./css/lengths.ts";
import { isSetApart } from "./notation.ts";
import type { Box } from "./page.ts";
import { BLOCKS, SPACED_BLOCKS, TABLE_PARTS } from "./tags.ts";
import type { Element } from "./tree.ts";

/** What sets an element apart from the text around it. A `gap` is a space but before punctuation. */
export type Spacing = "none" | "gap" | "line" | "paragraph";

/** Yahoo and Outlook for Mac wrap history in elements of their own. */
export function isQuote({ name, attributes }: Element): boolean {
  return (
    name === "blockquote" ||
    attributes.get("class") === "yahoo_quoted" ||
    attributes.get("id") === "OLK_SRC_BODY_SECTION"
  );
}

function hasSideRoom({ style }: Box): boolean {
  return (
    style.size > 0 &&
    ["margin-left", "margin-right", "padding-left", "padding-right"].some(
      (name) => pixels(style.get(name)) >= MIN_PIXELS,
    )
  );
}

export function spacingOf(box: Box): Spacing {
  const { element, style, layout, parent } = box;
  const { name, attributes } = element;
  if (isQuote(element)) return "paragraph";
  const display = (TABLE_PARTS.has(name) ? "block" : style.get("display")) ?? "";
  if (display.startsWith("inline") && BLOCKS.has(name))
    return display === "inline" ? "gap" : "line";
  if (SPACED_BLOCKS.has(name)) {
    // Outlook writes each line as a paragraph without margins.
    const isTight =
      attributes.get("class")?.includes("Mso") ||
      (pixels(style.get("margin-bottom")) === 0 && !(pixels(style.get("margin-top")) > 0));
    return name === "p" && isTight ? "line" : "paragraph";
  }
  const isStacked =
    parent &&
    arrangesChildren(parent.style) &&
    parent.style.get("flex-direction")?.startsWith("column");
  if (
    BLOCKS.has(name) ||
    isStacked ||
    /^(?:block|flex|grid|list-item|table|table-row)$/.test(display)
  ) {
    return "line";
  }
  if (isSetApart(element)) return "gap";
  return (layout !== "inline" && name !== "img") || hasSideRoom(box) ? "gap" : "none";
}

/** What stands in the place of a hidden text. */
export function gapLeftBy(text: string, { appearance }: Box): string {
  // Letters of no size are put inside a word to disguise it, and leave no gap there.
  const isInsideWord = appearance.fontSize < 1 && /[\p{L}\p{N}]/u.test(text);
  return appearance.removed || isInsideWord ? "" : " ";
}
