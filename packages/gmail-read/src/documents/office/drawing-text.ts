import type { Relationship } from "./archive.ts";
import { solidFill, type Theme } from "./drawing-colours.ts";
import { equationText } from "./equations.ts";
import { numeral } from "./numeral.ts";
import { joinSpans, type Look, linked, type Span, shownSpan, unmarked } from "./spans.ts";
import { child, children, type Element } from "./xml.ts";

export type DrawingContext = {
  theme: Theme;
  links: Map<string, Relationship>;
  warnings: Set<string>;
  /** What lies behind the text, where that is known. */
  background?: string | undefined;
  /** Whether a paragraph has a bullet unless it says otherwise. */
  hasBullets?: boolean;
};

const NUMBER_STYLES = new Map([
  ["alphaLc", "a"],
  ["alphaUc", "A"],
  ["romanLc", "i"],
  ["romanUc", "I"],
]);

/** The paragraphs of a shape, a table cell or a title, in slides and drawings alike. */
export function textBodyLines(body: Element | undefined, context: DrawingContext): string[] {
  const counts: number[] = [];
  return children(body, "p").flatMap((paragraph) => {
    const text = joinSpans(paragraph.children.flatMap((each) => spansOf(each, context))).trim();
    return text ? marker(child(paragraph, "pPr"), counts, context) + text : [];
  });
}

function marker(
  properties: Element | undefined,
  counts: number[],
  context: DrawingContext,
): string {
  const depth = Math.min(Math.max(Number(properties?.attributes.lvl) || 0, 0), 8);
  const indent = "  ".repeat(depth);
  const automatic = child(properties, "buAutoNum")?.attributes;
  counts.length = automatic ? depth + 1 : depth;
  if (!automatic) {
    const hasBullet =
      child(properties, "buChar") || (context.hasBullets && !child(properties, "buNone"));
    return hasBullet ? `${indent}- ` : indent;
  }
  const { type = "", startAt = 1 } = automatic;
  const count = (counts[depth] ?? 0) + 1;
  counts[depth] = count;
  const number = numeral(count + Number(startAt) - 1, NUMBER_STYLES.get(type.slice(0, 7)) ?? "1");
  if (type.endsWith("ParenBoth")) return `${indent}(${number}) `;
  return `${indent}${number}${type.endsWith("ParenR") ? ")" : "."} `;
}

function spansOf(element: Element, context: DrawingContext): Span[] {
  if (element.name === "br") return [unmarked("\n")];
  if (element.name === "m") return [{ text: equationText(element), look: {}, standsAlone: true }];
  if (element.name !== "r" && element.name !== "fld") return [];
  const properties = child(element, "rPr");
  const text = child(element, "t")?.text ?? "";
  const link = context.links.get(child(properties, "hlinkClick")?.attributes.id ?? "");
  // The symbol font is for characters in the range that such fonts use.
  const face = child(properties, /^[\uf000-\uf0ff]+$/.test(text) ? "sym" : "latin");
  const look = { ...lookOf(properties, context), font: face?.attributes.typeface };
  const target = link?.type === "hyperlink" ? link.target : undefined;
  return linked([shownSpan(text, look, context.warnings)], target);
}

function lookOf(properties: Element | undefined, { theme, background }: DrawingContext): Look {
  const { strike = "noStrike", baseline = "0", sz } = properties?.attributes ?? {};
  const shift = Number.parseFloat(baseline);
  const hasOutline = Boolean(child(child(properties, "ln"), "solidFill"));
  const isSetOff = hasOutline || child(properties, "highlight") || child(properties, "hlinkClick");
  return {
    isSwitchedOff: Boolean(child(properties, "noFill")) && !hasOutline,
    isStruck: strike !== "noStrike",
    position: shift ? (shift > 0 ? "raised" : "lowered") : undefined,
    points: Number(sz) / 100 || undefined,
    colour: solidFill(properties, theme),
    background: isSetOff ? undefined : background,
  };
}
