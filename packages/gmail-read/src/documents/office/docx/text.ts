import type { Archive, Relationship } from "../archive.ts";
import { solidFill, type Theme } from "../drawing-colours.ts";
import { equationText } from "../equations.ts";
import { graphicLines, PICTURES_NOT_READ } from "../graphics.ts";
import { numberAlone } from "../numeral.ts";
import {
  type Change,
  joinSpans,
  type Look,
  linked,
  type Span,
  shownSpan,
  unmarked,
  withFragment,
} from "../spans.ts";
import { tableRow } from "../table-row.ts";
import { child, children, type Element, isOn, setting } from "../xml.ts";
import { coverings } from "./covers.ts";
import type { Fields } from "./fields.ts";
import type { Numbering } from "./numbering.ts";
import { type Styles, shadeOver } from "./styles.ts";

/** What the text of one part of a document depends on, and where its warnings go. */
export type PartContext = {
  archive: Archive;
  styles: Styles;
  theme: Theme;
  numbering: Numbering;
  fields: Fields;
  links: Map<string, Relationship>;
  warnings: Set<string>;
  /** The text of each piece that is stored in another format, by its relationship's id. */
  chunks: Map<string, string>;
  /** The marker, such as "[Footnote 1]", for a reference to a note. */
  cite(kind: string, id: string): string;
  /** The colour behind the text, where that is known. */
  background: string | undefined;
  change?: Change | undefined;
  paragraphStyle?: string | undefined;
  /** The paragraph's runs and text boxes that lie under a shape. */
  covered?: Set<Element>;
};

const WIDEST_TABLE = 63;

const CHANGES = new Map<string, Change>([
  ["ins", "inserted"],
  ["moveTo", "inserted"],
  ["del", "deleted"],
  ["moveFrom", "deleted"],
]);

const CHARACTERS = new Map([
  ["tab", "\t"],
  ["ptab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
]);

/** A paragraph, a table, or anything that holds them, as lines. */
export function blockLines(element: Element, outer: PartContext): string[] {
  const context = within(element, outer);
  if (element.name === "p") return paragraphLines(element, context);
  if (element.name === "tr") return rowLines(element, context);
  if (element.name === "altChunk") return [context.chunks.get(element.attributes.id ?? "") ?? ""];
  const lines = shownChildren(element).flatMap((each) => blockLines(each, context));
  return element.name === "tbl" ? ["", ...lines, ""] : lines;
}

/** What an element changes for all that is inside it. */
function within(element: Element, context: PartContext): PartContext {
  const { styles, background } = context;
  const properties = child(element, `${element.name}Pr`);
  switch (element.name) {
    case "p": {
      const shade = styles.paragraphProperties(element).find((each) => child(each, "shd"));
      const paragraphStyle = setting(properties, "pStyle");
      return {
        ...context,
        paragraphStyle,
        covered: coverings(element, context),
        background: shadeOver(shade, background),
      };
    }
    case "tbl":
      if (styles.shadesTable(setting(properties, "tblStyle")))
        return { ...context, background: undefined };
      return { ...context, background: shadeOver(properties, background) };
    case "tr": {
      const change = properties?.children.map(({ name }) => CHANGES.get(name)).find(Boolean);
      const shade = shadeOver(child(element, "tblPrEx"), background);
      return { ...context, change: change ?? context.change, background: shade };
    }
    case "tc":
      return { ...context, background: shadeOver(properties, background) };
    // A shape with no fill of its own may lie over any other.
    case "wsp":
      return { ...context, background: solidFill(child(element, "spPr"), context.theme) };
    case "textbox":
      return { ...context, background: undefined };
    default: {
      const change = CHANGES.get(element.name);
      return change ? { ...context, change } : context;
    }
  }
}

function shownChildren(element: Element): Element[] {
  // A text box is stored twice, for newer and for older programs.
  if (element.name === "AlternateContent") return element.children.slice(0, 1);
  return /Pr(Ex)?$/.test(element.name) ? [] : element.children;
}

function paragraphLines(paragraph: Element, context: PartContext): string[] {
  const text = joinSpans(spansOf(paragraph, {}, context)).trim();
  const mark = child(child(paragraph, "pPr"), "rPr");
  const isGone =
    child(mark, "del") ?? child(mark, "moveFrom") ?? (!text && isOn(child(mark, "vanish")));
  // A paragraph that is deleted or hidden takes no number from those after it.
  if (isGone) return text ? [text] : [];
  const marker = context.numbering.next(context.styles.paragraphProperties(paragraph));
  if (!text) return numberAlone(marker);
  const level = context.styles.headingLevel(paragraph);
  return level > 0 ? ["", `${"#".repeat(level)} ${marker.trimStart()}${text}`] : [marker + text];
}

function rowLines(row: Element, context: PartContext): string[] {
  const cells = (element: Element): string[] => {
    if (element.name !== "tc") return shownChildren(element).flatMap(cells);
    const span = Number(setting(child(element, "tcPr"), "gridSpan") ?? 1);
    const text = blockLines(element, context).filter(Boolean).join(" / ");
    return [text, ...emptyCells(span - 1)];
  };
  const before = emptyCells(Number(setting(child(row, "trPr"), "gridBefore")));
  return [tableRow([...before, ...cells(row)])].filter(Boolean);
}

function emptyCells(count: number): string[] {
  return Array.from({ length: Math.min(count, WIDEST_TABLE) }, () => "");
}

function spansOf(element: Element, look: Look, context: PartContext): Span[] {
  const { name, attributes } = element;
  const { fields } = context;
  const shown = (text: string, font = look.font): Span[] => [
    shownSpan(text, { ...look, font }, context.warnings),
  ];
  const inside = (inner = context, innerLook = look): Span[] =>
    shownChildren(element).flatMap((each) => spansOf(each, innerLook, inner));
  const apart = (lines: string[]): Span[] => [
    shownSpan(`\n${lines.join("\n")}\n`, { isSwitchedOff: look.isSwitchedOff }, context.warnings),
  ];
  switch (name) {
    case "r":
      return inside(context, runLook(element, context));
    case "t":
    case "delText": {
      const spans = shown(element.text);
      fields.addResult(spans);
      return spans;
    }
    case "instrText":
    case "delInstrText":
      fields.addCode(element.text, look);
      return [];
    case "fldChar":
      if (attributes.fldCharType === "end") return fields.end();
      if (attributes.fldCharType === "separate") fields.beginResult();
      else fields.begin();
      return inside();
    case "fldSimple":
      fields.begin();
      fields.addCode(attributes.instr ?? "", runLook(child(element, "r") ?? element, context));
      fields.beginResult();
      return [...inside(), ...fields.end()];
    case "noBreakHyphen":
      return shown("-", "");
    case "sym": {
      const spans = shown(
        String.fromCharCode(Number.parseInt(attributes.char ?? "", 16)),
        attributes.font,
      );
      fields.addResult(spans);
      return spans;
    }
    case "checkBox":
      return shown(isOn(child(element, "checked") ?? child(element, "default")) ? "☒" : "☐", "");
    case "ddList": {
      const chosen = Number(setting(element, "result") ?? setting(element, "default") ?? 0);
      return shown(children(element, "listEntry")[chosen]?.attributes.val ?? "");
    }
    case "oMath":
    case "oMathPara":
      return equationSpans(element, context);
    case "ruby":
      return children(element, "rubyBase").flatMap((base) => spansOf(base, look, context));
    case "hyperlink": {
      const address = context.links.get(attributes.id ?? "")?.target;
      return linked(inside(), withFragment(address, attributes.anchor));
    }
    case "anchor":
      return inside(context, context.covered?.has(element) ? { isSwitchedOff: true } : look);
    case "txbxContent":
      return apart(blockLines(element, context));
    case "textpath":
      return attributes.string ? apart([attributes.string]) : [];
    case "chart":
    case "relIds":
      return apart(graphicLines(element, context.archive, context));
    case "footnoteReference":
    case "endnoteReference":
    case "commentReference":
      if (look.isSwitchedOff && name !== "commentReference") return [];
      return [unmarked(context.cite(name.replace("Reference", ""), attributes.id ?? ""))];
    case "pic":
    case "imagedata":
    case "OLEObject":
      context.warnings.add(PICTURES_NOT_READ);
      return [];
    default: {
      const character = CHARACTERS.get(name);
      if (character) return look.isSwitchedOff ? [] : [unmarked(character)];
      return inside(name === "p" ? context : within(element, context));
    }
  }
}

function runLook(run: Element, context: PartContext): Look {
  const { styles, paragraphStyle, background, change, covered } = context;
  const look = styles.look(run, paragraphStyle, background);
  return { ...look, change, isSwitchedOff: look.isSwitchedOff || covered?.has(run) };
}

function equationSpans(equation: Element, context: PartContext): Span[] {
  const text = equationText(equation, (run) => joinSpans(spansOf(run, {}, context)));
  return [{ text, look: { change: context.change }, standsAlone: true }];
}
