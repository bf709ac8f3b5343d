import { type DocumentText, type ReadOptions, UnreadableError } from "../../content.ts";
import { REASONS } from "../../reasons.ts";
import type { Archive } from "../archive.ts";
import { withoutNoise } from "../cell-values.ts";
import { readTheme, type Theme } from "../drawing-colours.ts";
import { textBodyLines } from "../drawing-text.ts";
import { NumberFormat } from "../number-format.ts";
import { type Cell, columnNumber, type Sheet, Sheets } from "../sheets.ts";
import {
  blendsIn,
  hexColour,
  isTiny,
  joinSpans,
  linked,
  type Span,
  shownSpan,
  WHITE,
} from "../spans.ts";
import { child, children, descendants, type Element, isTrue, parseXml } from "../xml.ts";
import { SheetLayout } from "./layout.ts";
import { type CellStyle, cellStyles, fontLook } from "./styles.ts";

/** A string with runs in fonts of their own stays an element. */
type Value = number | string | Element;

type Workbook = {
  archive: Archive;
  strings: Value[];
  styles: CellStyle[];
  theme: Theme;
  warnings: Set<string>;
};

const PLAIN: CellStyle = { format: new NumberFormat("General"), look: { background: WHITE } };
const NO_RESULT = "Some formulas were saved without a result, and are shown as formulas.";

export function readXlsx(archive: Archive, main: string, options: ReadOptions): DocumentText {
  const root = archive.xml(main);
  const sheets = new Sheets(options.includeHidden);
  const theme = readTheme(archive.relatedXml(main, "theme"));
  const is1904 = isTrue(child(root, "workbookPr")?.attributes.date1904);
  const styles = cellStyles(archive.relatedXml(main, "styles"), theme, is1904);
  const workbook: Workbook = { archive, strings: [], styles, theme, warnings: sheets.warnings };
  archive.relatedXml(main, "sharedStrings", (element) => {
    if (element.name === "si") workbook.strings.push(stringValue(element));
    return element.name === "si";
  });

  const parts = archive.relationships(main);
  for (const { attributes } of children(child(root, "sheets"), "sheet")) {
    const { id = "", name = "", state = "visible" } = attributes;
    sheets.add(name, state !== "visible", (sheet) => {
      const path = parts.get(id)?.target ?? "";
      readRows(sheet, path, workbook);
      readDrawing(sheet, path, workbook);
    });
  }
  return sheets.finish();
}

function readRows(sheet: Sheet, path: string, workbook: Workbook): void {
  const layout = new SheetLayout(workbook.archive, path);
  for (const { attributes } of descendants(layout.root, "col")) {
    const { hidden, width, min, max = min } = attributes;
    if (isTrue(hidden) || Number(width) === 0) sheet.hideColumns(Number(min), Number(max));
  }
  let row = 0;
  const takeRow = (element: Element): boolean => {
    if (element.name !== "row") return false;
    const { r, hidden, ht, customHeight } = element.attributes;
    row = Number(r ?? row + 1);
    const isHidden = isTrue(hidden) || (isTrue(customHeight) && Number(ht) < 1);
    sheet.addRow(row, cellsOf(element, row, layout, workbook), isHidden);
    for (const cell of children(element, "c")) layout.takeComment(cell.attributes.r ?? "");
    return true;
  };
  parseXml(workbook.archive.part(path), takeRow, () => sheet.isFull);
  for (const [address, text] of layout.comments) sheet.addNote(`[Comment on ${address}] ${text}`);
}

function readDrawing(sheet: Sheet, path: string, { archive, theme, warnings }: Workbook): void {
  const drawing = archive.relatedXml(path, "drawing");
  for (const shape of descendants(drawing, "sp")) {
    if (isTrue(descendants(shape, "cNvPr")[0]?.attributes.hidden)) continue;
    const lines = textBodyLines(child(shape, "txBody"), { theme, warnings, links: new Map() });
    if (lines.length > 0) sheet.addNote(`[Text box] ${lines.join("\n")}`);
  }
  if (["pic", "graphicFrame"].some((name) => descendants(drawing, name).length > 0)) {
    warnings.add("Pictures or charts in the spreadsheet were not read.");
  }
}

function* cellsOf(
  element: Element,
  row: number,
  layout: SheetLayout,
  workbook: Workbook,
): Generator<Cell> {
  let column = 0;
  for (const cell of children(element, "c")) {
    const { r: address = "" } = cell.attributes;
    column = address ? columnNumber(address) : column + 1;
    const note = layout.takeComment(address);
    const { spans, isBlanked } = drawnSpans(cell, workbook);
    const text = spans.map((span) => span.text).join("");
    if (!text.trim()) {
      if (note) yield { column, text: "", note };
      continue;
    }
    if (spans.some(({ look }) => blendsIn(look)) && layout.isRestyled(column, row)) {
      for (const span of spans) span.look = { ...span.look, background: undefined };
    }
    const isUnseen = spans.every(({ look }) => isTiny(look) || blendsIn(look));
    if (isBlanked || isUnseen || layout.isCovered(column, row)) {
      yield { column, text, isHidden: true, note };
      continue;
    }
    const shown = spans.map((span) => shownSpan(span.text, span.look, workbook.warnings));
    yield { column, text: joinSpans(linked(shown, layout.link(address))), note };
  }
}

/** A cell's text in its fonts. When its format blanks it, the text is the bare value. */
function drawnSpans(cell: Element, workbook: Workbook): { spans: Span[]; isBlanked: boolean } {
  const value = storedValue(cell, workbook);
  if (value === "") return { spans: [], isBlanked: false };
  const { s: styleIndex = 0, t: type = "" } = cell.attributes;
  const style = workbook.styles[Number(styleIndex)] ?? PLAIN;
  if (typeof value === "object") {
    const spans = runsOf(value).map((run) => {
      const font = child(run, "rPr");
      return {
        text: runText(run),
        look: { ...style.look, ...(font && fontLook(font, workbook.theme)) },
      };
    });
    return { spans, isBlanked: style.format.show("text") === "" };
  }

  const isLiteral = ["b", "e", "d"].includes(type);
  const shown = isLiteral ? String(value) : style.format.show(value);
  // Many formats leave a zero blank, which hides nothing.
  const isBlanked = shown === "" && value !== 0;
  const bare = typeof value === "number" ? withoutNoise(value) : value;
  const named = style.format.colour(value);
  const look = named
    ? { ...style.look, colour: named === "white" ? WHITE : hexColour(named) }
    : style.look;
  return { spans: [{ text: isBlanked ? bare : shown, look }], isBlanked };
}

function storedValue(cell: Element, workbook: Workbook): Value {
  const { t: type = "n" } = cell.attributes;
  if (type === "inlineStr") return stringValue(child(cell, "is"));
  const value = child(cell, "v")?.text ?? "";
  if (value.trim() === "") {
    const formula = child(cell, "f");
    if (!formula || type === "str") return "";
    workbook.warnings.add(NO_RESULT);
    return `=${formula.text}`;
  }
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type === "n" && Number.isFinite(Number(value))) return Number(value);
  if (type !== "s") return unescapeControls(value);
  const shared = workbook.strings[Number(value)];
  if (shared === undefined) throw new UnreadableError(REASONS.damaged);
  return shared;
}

function stringValue(string: Element | undefined): Value {
  return string && child(string, "r") ? string : runText(string);
}

/** Leaves out `rPh`, the phonetic guide that Japanese Excel stores beside the text. */
function runsOf(string: Element): Element[] {
  return [...(child(string, "t") ? [string] : []), ...children(string, "r")];
}

function runText(run: Element | undefined): string {
  return unescapeControls(child(run, "t")?.text ?? "");
}

function unescapeControls(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
