import { type DocumentText, type ReadOptions, UnreadableError } from "../../content.ts";
import { REASONS } from "../../reasons.ts";
import type { Archive } from "../archive.ts";
import { withoutNoise } from "../cell-values.ts";
import { readTheme, type Theme } from "../drawing-colours.ts";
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
import { floatingNotes } from "./floating.ts";
import { Formulas } from "./formulas.ts";
import { SheetLayout } from "./layout.ts";
import { marginNotes } from "./margins.ts";
import { runsOf, runText, stringValue, unescapeControls } from "./strings.ts";
import { type CellStyle, cellStyles, fontLook, type Palette, paletteOf } from "./styles.ts";

type Value = number | string | Element;

type Workbook = {
  archive: Archive;
  strings: Value[];
  styles: CellStyle[];
  theme: Theme;
  palette: Palette;
  /** The file asks to be calculated when it is opened. */
  isUncalculated: boolean;
  warnings: Set<string>;
};

const PLAIN: CellStyle = { format: new NumberFormat("General"), look: { background: WHITE } };
const NO_RESULT = "Some formulas were saved without a result, and are shown as formulas.";

export function readXlsx(archive: Archive, main: string, options: ReadOptions): DocumentText {
  const root = archive.xml(main);
  const sheets = new Sheets(options.includeHidden);
  const theme = readTheme(archive.relatedXml(main, "theme"));
  const is1904 = isTrue(child(root, "workbookPr")?.attributes.date1904);
  const styleSheet = archive.relatedXml(main, "styles");
  const palette = paletteOf(styleSheet, theme);
  const styles = cellStyles(styleSheet, palette, is1904);
  const isUncalculated = isTrue(child(root, "calcPr")?.attributes.fullCalcOnLoad);
  const workbook: Workbook = {
    archive,
    strings: [],
    styles,
    theme,
    palette,
    isUncalculated,
    warnings: sheets.warnings,
  };
  archive.relatedXml(main, "sharedStrings", (element) => {
    if (element.name === "si") workbook.strings.push(stringValue(element));
    return element.name === "si";
  });

  const parts = archive.relationships(main);
  for (const { attributes } of children(child(root, "sheets"), "sheet")) {
    const { id = "", name = "", state = "visible" } = attributes;
    sheets.add(name, state !== "visible", (sheet) =>
      readSheet(sheet, parts.get(id)?.target ?? "", workbook),
    );
  }
  return sheets.finish();
}

function readSheet(sheet: Sheet, path: string, workbook: Workbook): void {
  const layout = new SheetLayout(workbook.archive, path);
  for (const { attributes } of descendants(layout.root, "col")) {
    const { hidden, width, min, max = min } = attributes;
    if (isTrue(hidden) || Number(width) === 0) sheet.hideColumns(Number(min), Number(max));
  }
  const formulas = new Formulas();
  let row = 0;
  const takeRow = (element: Element, parent: Element): boolean => {
    if (parent.name !== "sheetData") return false;
    const { r, hidden, ht, customHeight } = element.attributes;
    row = Number(r ?? row + 1);
    const isHidden = isTrue(hidden) || (isTrue(customHeight) && Number(ht) < 1);
    const hasMerge = layout.mergesIn(row).length > 0;
    sheet.addRow(row, cellsOf(element, row, layout, formulas, workbook), { isHidden, hasMerge });
    for (const cell of children(element, "c")) layout.takeComment(cell.attributes.r ?? "");
    return true;
  };
  parseXml(workbook.archive.part(path), takeRow, () => sheet.isFull);
  for (const [address, text] of layout.comments) sheet.addNote(`[Comment on ${address}] ${text}`);
  const notes = [...floatingNotes(layout.root, path, workbook), ...marginNotes(layout.root)];
  for (const note of notes) sheet.addNote(note);
}

function* cellsOf(
  element: Element,
  row: number,
  layout: SheetLayout,
  formulas: Formulas,
  workbook: Workbook,
): Generator<Cell> {
  const merges = layout.mergesIn(row);
  let column = 0;
  for (const cell of children(element, "c")) {
    const { r: address = "" } = cell.attributes;
    column = address ? columnNumber(address) : column + 1;
    const note = layout.takeComment(address);
    const value = storedValue(cell, formulas.of(cell, column, row), workbook);
    const { spans, isBlanked } = drawnSpans(cell, value, workbook);
    const text = spans.map((span) => span.text).join("");
    if (!text.trim()) {
      if (note) yield { column, text: "", note };
      continue;
    }
    if (spans.some(({ look }) => blendsIn(look)) && layout.isRestyled(column, row)) {
      for (const span of spans) span.look = { ...span.look, background: undefined };
    }
    const isUnseen = spans.every(({ look }) => isTiny(look) || blendsIn(look));
    const merge = merges.find(({ left, right }) => column >= left && column <= right);
    const isCovered = merge && (column > merge.left || row > merge.top);
    if (isBlanked || isUnseen || isCovered) {
      yield { column, text, isHidden: true, note };
      continue;
    }
    const shown = spans.map((each) => shownSpan(each.text, each.look, workbook.warnings));
    const span = merge && { columns: merge.right - column + 1, rows: merge.bottom - row + 1 };
    yield { column, text: joinSpans(linked(shown, layout.link(address))), note, span };
  }
}

/** A cell's text in its fonts. When its format blanks it, the text is the bare value. */
function drawnSpans(
  cell: Element,
  value: Value,
  workbook: Workbook,
): { spans: Span[]; isBlanked: boolean } {
  if (value === "") return { spans: [], isBlanked: false };
  const { s: styleIndex = 0, t: type = "" } = cell.attributes;
  const style = workbook.styles[Number(styleIndex)] ?? PLAIN;
  if (typeof value === "object") {
    const spans = runsOf(value).map((run) => {
      const font = child(run, "rPr");
      return {
        text: runText(run),
        look: { ...style.look, ...(font && fontLook(font, workbook.palette)) },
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

function storedValue(cell: Element, formula: string | undefined, workbook: Workbook): Value {
  const { t: type = "n" } = cell.attributes;
  if (type === "inlineStr") return stringValue(child(cell, "is"));
  const value = child(cell, "v")?.text ?? "";
  // Programs that cannot calculate, such as XlsxWriter, save 0 as every formula's result.
  if (
    value.trim() === "" ||
    (formula && value === "0" && type === "n" && workbook.isUncalculated)
  ) {
    if (!formula || type === "str") return "";
    workbook.warnings.add(NO_RESULT);
    return formula;
  }
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type === "n" && Number.isFinite(Number(value))) return Number(value);
  if (type !== "s") return unescapeControls(value);
  const shared = workbook.strings[Number(value)];
  if (shared === undefined) throw new UnreadableError(REASONS.damaged);
  return shared;
}
