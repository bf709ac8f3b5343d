import type { DocumentText } from "../content.ts";
import { LIMITS } from "../limits.ts";
import type { Archive } from "./archive.ts";
import { tableRow } from "./table-row.ts";
import { cellFormats, formatNumber, type NumberFormat } from "./xlsx-numbers.ts";
import { child, children, type Element, isTrue } from "./xml.ts";

/** After more empty cells than this, a cell is named by its address. */
const WIDEST_GAP = 20;

type Workbook = {
  strings: string[];
  formats: NumberFormat[];
  is1904: boolean;
  warnings: Set<string>;
  /** How many more characters are wanted. One long shared string can fill every cell. */
  room: number;
};

export function readXlsx(archive: Archive, main: string): DocumentText {
  const root = archive.xml(main);
  const workbook: Workbook = {
    strings: [],
    formats: cellFormats(archive.relatedXml(main, "styles")),
    is1904: isTrue(child(root, "workbookPr")?.attributes.date1904),
    warnings: new Set(),
    room: LIMITS.textChars,
  };
  archive.relatedXml(main, "sharedStrings", (element) => {
    if (element.name === "si") workbook.strings.push(richText(element));
    return element.name === "si";
  });

  const parts = archive.relationships(main);
  const sheets = children(child(root, "sheets"), "sheet").map(({ attributes }) => {
    const { id = "", name = "", state = "visible" } = attributes;
    const heading = `# Sheet: ${name}${state === "visible" ? "" : " (hidden)"}`;
    const path = parts.get(id)?.target ?? "";
    const rows = workbook.room >= 0 ? sheetText(archive, path, workbook) : "";
    return `${heading}\n${rows || "(empty)"}`;
  });
  return { text: sheets.join("\n\n"), warnings: [...workbook.warnings] };
}

function sheetText(archive: Archive, path: string, workbook: Workbook): string {
  const lines: string[] = [];
  let rowNumber = 0;
  let lastShown = 0;
  archive.xml(path, (element) => {
    const { name, attributes } = element;
    if ((name === "row" || name === "col") && isTrue(attributes.hidden)) {
      workbook.warnings.add("Rows or columns that the spreadsheet hides are included.");
    }
    if (name === "drawing" || name === "legacyDrawing") {
      workbook.warnings.add("Pictures, charts or comments in the spreadsheet were not read.");
    }
    if (name !== "row") return false;
    rowNumber = Number(attributes.r ?? rowNumber + 1);
    const line = rowText(element, workbook);
    if (line) {
      if (lastShown > 0 && rowNumber > lastShown + 1) lines.push("");
      lines.push(line);
      lastShown = rowNumber;
    }
    return true;
  });
  return lines.join("\n");
}

function rowText(row: Element, workbook: Workbook): string {
  const cells: string[] = [];
  let column = 0;
  let lastShown = 0;
  let room = workbook.room;
  for (const cell of children(row, "c")) {
    if (room < 0) break;
    const address = cell.attributes.r;
    column = address ? columnNumber(address) : column + 1;
    const text = cellText(cell, workbook).replace(/\s+/g, " ").trim();
    if (!text) continue;
    const gap = column - lastShown - 1;
    if (gap > WIDEST_GAP) cells.push(`[${address ?? `column ${column}`}] ${text}`);
    else cells.push(...Array.from({ length: gap }, () => ""), text);
    lastShown = column;
    room -= text.length;
  }
  const line = tableRow(cells);
  workbook.room -= line.length;
  return line;
}

function columnNumber(address: string): number {
  const letters = /^[A-Z]{0,3}/.exec(address.toUpperCase())?.[0] ?? "";
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

function cellText(cell: Element, workbook: Workbook): string {
  const { t: type = "n", s: style = "0" } = cell.attributes;
  if (type === "inlineStr") return richText(child(cell, "is"));
  const value = child(cell, "v")?.text ?? "";
  if (value === "") {
    const formula = child(cell, "f");
    if (!formula || type === "str") return "";
    workbook.warnings.add("Some formulas were saved without a result, and are shown as formulas.");
    return `=${formula.text}`;
  }
  if (type === "s") return workbook.strings[Number(value)] ?? "#REF!";
  if (type === "b") return isTrue(value) ? "TRUE" : "FALSE";
  if (type !== "n" || !Number.isFinite(Number(value))) return unescapeControls(value);
  const format = workbook.formats[Number(style)] ?? { kind: "number" };
  return formatNumber(Number(value), format, workbook.is1904);
}

/** Leaves out `rPh`, the phonetic guide that Japanese Excel stores beside the text. */
function richText(string: Element | undefined): string {
  const runs = [string, ...children(string, "r")];
  return unescapeControls(runs.map((run) => child(run, "t")?.text ?? "").join(""));
}

function unescapeControls(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
