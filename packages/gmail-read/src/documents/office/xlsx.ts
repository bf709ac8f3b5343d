import { type DocumentText, type ReadOptions, UnreadableError } from "../content.ts";
import { REASONS } from "../reasons.ts";
import type { Archive } from "./archive.ts";
import { withoutNoise } from "./cell-values.ts";
import { readTheme, type Theme } from "./drawing-colours.ts";
import { textBodyLines } from "./drawing-text.ts";
import { type Cell, columnNumber, type Sheet, Sheets } from "./sheets.ts";
import { blendsIn, hexColour, isTiny, joinSpans, linked, shownSpan, WHITE } from "./spans.ts";
import { SheetLayout } from "./xlsx-layout.ts";
import { NumberFormat } from "./xlsx-numbers.ts";
import { type CellStyle, cellStyles, fontLook } from "./xlsx-styles.ts";
import { child, children, descendants, type Element, isTrue, parseXml } from "./xml.ts";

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
    const { r: address = "", s: styleIndex = 0 } = cell.attributes;
    column = address ? columnNumber(address) : column + 1;
    const note = layout.takeComment(address);
    const value = storedValue(cell, workbook);
    if (value === "" && !note) continue;

    const { format, look: own } = workbook.styles[Number(styleIndex)] ?? PLAIN;
    const plain = typeof value === "object" ? runsOf(value).map(runText).join("") : value;
    const isLiteral = ["b", "e", "d"].includes(cell.attributes.t ?? "");
    const shown = isLiteral ? String(plain) : format.show(plain);
    // Many formats leave a zero blank, which hides nothing.
    if (!shown.trim() && (plain === 0 || !String(plain).trim())) {
      if (note) yield { column, text: "", note };
      continue;
    }

    const named = format.colour(plain);
    const colour = named && (named === "white" ? WHITE : hexColour(named));
    const cellLook = named ? { ...own, colour } : own;
    const looks =
      typeof value === "object"
        ? runsOf(value).map((run) => {
            const font = child(run, "rPr");
            return font ? { ...cellLook, ...fontLook(font, workbook.theme) } : cellLook;
          })
        : [cellLook];
    const isDoubtful = looks.some(blendsIn) && layout.isRestyled(column, row);
    const isUnseen = looks.every((look) => isTiny(look) || (blendsIn(look) && !isDoubtful));
    if (!shown || isUnseen || layout.isCovered(column, row)) {
      const text = shown || (typeof plain === "number" ? withoutNoise(plain) : plain);
      yield { column, text, isHidden: true, note };
      continue;
    }

    const texts = typeof value === "object" ? runsOf(value).map(runText) : [shown];
    const spans = looks.map((look, index) =>
      shownSpan(
        texts[index] ?? "",
        isDoubtful ? { ...look, background: undefined } : look,
        workbook.warnings,
      ),
    );
    yield { column, text: joinSpans(linked(spans, layout.link(address))), note };
  }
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
