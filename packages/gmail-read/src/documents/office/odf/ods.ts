import { besideExact, duration, withoutNoise } from "../cell-values.ts";
import { type Cell, LAST_COLUMN, type Sheet, type Sheets } from "../sheets.ts";
import { blendsIn, isTiny, WHITE } from "../spans.ts";
import { child, descendants, type Element } from "../xml.ts";
import { marginLines, type PageStyle } from "./margins.ts";
import type { OdfStyles } from "./styles.ts";
import type { OdfText } from "./text.ts";

const LAST_ROW = 1_048_576;

type Tools = { styles: OdfStyles; text: OdfText };

/** A row or column that is repeated is stored once, with a count. */
function repeats({ attributes }: Element, of: "rows" | "columns"): number {
  return Math.max(1, Number(attributes[`number-${of}-repeated`]) || 1);
}

function spanOf({ attributes }: Element): Cell["span"] {
  const { "number-columns-spanned": columns, "number-rows-spanned": rows } = attributes;
  return columns || rows ? { columns: Number(columns ?? 1), rows: Number(rows ?? 1) } : undefined;
}

function isCollapsed({ attributes }: Element): boolean {
  return (attributes.visibility ?? "visible") !== "visible";
}

/** Gathers a sheet's rows as they are parsed, so that their elements need not be kept. */
export class OdsSheet {
  readonly #tools: Tools;
  readonly #hiddenColumns: [first: number, last: number][] = [];
  readonly #columnStyles: (string | undefined)[] = [undefined];
  readonly #rows: { cells: Cell[]; count: number; isHidden: boolean }[] = [];

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  addColumn(column: Element): void {
    const first = this.#columnStyles.length;
    const last = Math.min(first + repeats(column, "columns") - 1, LAST_COLUMN);
    if (isCollapsed(column)) this.#hiddenColumns.push([first, last]);
    this.#columnStyles.length = last + 1;
    this.#columnStyles.fill(column.attributes["default-cell-style-name"], first);
  }

  addRow(row: Element): void {
    const cells: Cell[] = [];
    let column = 1;
    for (const element of row.children) {
      const end = Math.min(column + repeats(element, "columns"), LAST_COLUMN + 1);
      const style =
        element.attributes["style-name"] ??
        row.attributes["default-cell-style-name"] ??
        this.#columnStyles[column];
      const cell = this.#cell(element, style);
      for (; cell && column < end; column++) cells.push({ ...cell, column, span: spanOf(element) });
      column = end;
    }
    this.#rows.push({ cells, count: repeats(row, "rows"), isHidden: isCollapsed(row) });
  }

  finish(table: Element, sheets: Sheets, pages: Map<string | undefined, PageStyle>): void {
    const { name = "", "style-name": style } = table.attributes;
    const isHidden = this.#tools.styles.properties("table", style, "table").display === "false";
    sheets.add(name, isHidden, (sheet) => {
      this.#fill(sheet);
      const floating = this.#tools.text.line(child(table, "shapes"), {}, "\n");
      if (floating) sheet.addNote(`[Text box] ${floating}`);
      const page = [this.#tools.styles.pageOf(style)];
      const margins = [marginLines("Header", pages, page), marginLines("Footer", pages, page)];
      for (const line of margins.flat()) sheet.addNote(line);
    });
  }

  #fill(sheet: Sheet): void {
    for (const [first, last] of this.#hiddenColumns) sheet.hideColumns(first, last);
    let row = 1;
    for (const { cells, count, isHidden } of this.#rows) {
      const hasMerge = cells.some(({ span }) => span);
      const end = Math.min(row + count, LAST_ROW + 1);
      for (; cells.length > 0 && row < end && !sheet.isFull; row++)
        sheet.addRow(row, cells, { isHidden, hasMerge });
      row = end;
    }
  }

  #cell(element: Element, style: string | undefined): Omit<Cell, "column"> | undefined {
    const { styles, text: reader } = this.#tools;
    const { "value-type": type, value } = element.attributes;
    if (element.children.length === 0 && type === undefined) return undefined;
    const annotation = child(element, "annotation");
    const note = annotation && reader.comment(annotation);
    const content = {
      ...element,
      children: element.children.filter((each) => each !== annotation),
    };

    const look = styles.look("table-cell", style, { background: WHITE });
    const isUnseen = (blendsIn(look) || isTiny(look)) && descendants(content, "span").length === 0;
    const shown = reader.line(content, isUnseen ? {} : look, "\n");
    const isHidden = isUnseen || element.name !== "table-cell";
    const number = Number(value ?? Number.NaN);
    if (!shown) {
      // A program that writes no text at all leaves the formatting to whoever opens the file.
      const isUnformatted = content.children.length === 0;
      const text = moment(element) ?? (Number.isNaN(number) ? "" : withoutNoise(number));
      if (text && (isUnformatted || number !== 0))
        return { text, isHidden: isHidden || !isUnformatted, note };
      return note ? { text: "", note } : undefined;
    }
    const isNumber = !Number.isNaN(number) && /^(float|percentage|currency)$/.test(type ?? "");
    const text = isNumber ? besideExact(shown, number, type === "percentage") : shown;
    return { text: moment(element) ?? text, isHidden, note };
  }
}

function moment({ attributes }: Element): string | undefined {
  const [, sign, hours, minutes, seconds] =
    /^(-?)PT(\d{1,9})H(\d\d?)M([\d.]{1,15})S$/.exec(attributes["time-value"] ?? "") ?? [];
  if (!hours) return attributes["date-value"]?.replace(/T00:00:00$/, "");
  const days = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) / 86_400;
  return duration(sign ? -days : days, true);
}
