import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import type { Relationship } from "./archive.ts";
import type { Numbering } from "./docx-numbering.ts";
import type { Styles } from "./docx-styles.ts";
import { tableRow } from "./table-row.ts";
import { child, type Element, isTrue, setting } from "./xml.ts";

/** What the text of one part of a document depends on, and where its warnings go. */
export type PartContext = {
  styles: Styles;
  numbering: Numbering;
  links: Map<string, Relationship>;
  warnings: Set<string>;
  /** The marker, such as "[Footnote 1]", for a reference to a note. */
  cite(kind: string, id: string): string;
};

const WIDEST_TABLE = 63;
const TRACKED_CHANGES = "The document has tracked changes; it reads as if all were accepted.";
const NOT_READ = "Pictures, charts or embedded files in the document were not read.";

const CHARACTERS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);

/** A paragraph, a table, or anything that holds them, as lines. */
export function blockLines(element: Element, context: PartContext): string[] {
  if (element.name === "p") return paragraphLines(element, context);
  if (element.name === "tr") return rowLines(element, context);
  if (element.name === "altChunk") context.warnings.add(NOT_READ);
  const lines = shownChildren(element, context).flatMap((each) => blockLines(each, context));
  return element.name === "tbl" ? ["", ...lines, ""] : lines;
}

function shownChildren(element: Element, { warnings }: PartContext): Element[] {
  if (["ins", "del", "moveFrom"].includes(element.name)) warnings.add(TRACKED_CHANGES);
  if (element.name === "del" || element.name === "moveFrom") return [];
  // A text box is stored twice, for newer and for older programs.
  if (element.name === "AlternateContent") return element.children.slice(0, 1);
  return element.name.endsWith("Pr") ? [] : element.children;
}

function paragraphLines(paragraph: Element, context: PartContext): string[] {
  const properties = child(paragraph, "pPr");
  const text = inlineText(paragraph, setting(properties, "pStyle"), context).trim();
  const isDeleted = child(child(properties, "rPr"), "del") !== undefined;
  if (isDeleted && !text) return [];
  const marker = context.numbering.next(context.styles.paragraphProperties(paragraph));
  if (!text) return [];
  const level = context.styles.headingLevel(paragraph);
  return level > 0 ? ["", `${"#".repeat(level)} ${marker.trimStart()}${text}`] : [marker + text];
}

function rowLines(row: Element, context: PartContext): string[] {
  const properties = child(row, "trPr");
  if (child(properties, "del")) {
    context.warnings.add(TRACKED_CHANGES);
    return [];
  }
  const cells = (element: Element): string[] => {
    if (element.name !== "tc") return shownChildren(element, context).flatMap(cells);
    const span = Number(setting(child(element, "tcPr"), "gridSpan") ?? 1);
    const text = blockLines(element, context).filter(Boolean).join(" / ");
    return [text, ...emptyCells(span - 1)];
  };
  const line = tableRow([...emptyCells(Number(setting(properties, "gridBefore"))), ...cells(row)]);
  return line ? [line] : [];
}

function emptyCells(count: number): string[] {
  return Array.from({ length: Math.min(count, WIDEST_TABLE) }, () => "");
}

function inlineText(element: Element, style: string | undefined, context: PartContext): string {
  const { name, attributes } = element;
  if (name === "t") return element.text;
  if (name === "txbxContent") return `\n${blockLines(element, context).join("\n")}\n`;
  if (name === "checkBox") return isChecked(element) ? "☒" : "☐";
  const note = /^(footnote|endnote|comment)Reference$/.exec(name)?.[1];
  if (note) return context.cite(note, attributes.id ?? "");
  if (["pic", "imagedata", "chart", "relIds", "OLEObject"].includes(name)) {
    context.warnings.add(NOT_READ);
  }
  if (name === "r" && context.styles.isHidden(element, style)) {
    if (child(element, "t")?.text.trim()) context.warnings.add(HIDDEN_TEXT_WARNING);
    return "";
  }
  const text =
    CHARACTERS.get(name) ??
    shownChildren(element, context)
      .map((each) => inlineText(each, style, context))
      .join("");
  const target = name === "hyperlink" ? context.links.get(attributes.id ?? "")?.target : undefined;
  const isNamed = target?.replace(/^mailto:/, "") === text.trim();
  return target && text && !isNamed ? `${text} (${target})` : text;
}

function isChecked(box: Element): boolean {
  const state = child(box, "checked") ?? child(box, "default");
  return state !== undefined && isTrue(state.attributes.val ?? "true");
}
