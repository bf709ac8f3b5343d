import type { DocumentText } from "../content.ts";
import { LIMITS } from "../limits.ts";
import { firstFew, leftOutWarning, numbered } from "./left-out.ts";
import { tableRow } from "./table-row.ts";

/** `column` counts from 1. A cell is hidden when it has a value and shows none. */
export type Cell = {
  column: number;
  text: string;
  isHidden?: boolean;
  note?: string | undefined;
  /** How far a merged cell reaches. It shows while any of its rows and columns does. */
  span?: { columns: number; rows: number } | undefined;
};

type RowState = { isHidden: boolean; hasMerge: boolean };

export const LAST_COLUMN = 16_384;
/** After more empty cells than this, a cell is named by its address. */
const WIDEST_GAP = 20;
const LONGEST_NAME = 31;

export function columnNumber(address: string): number {
  const letters = /^[A-Z]{0,3}/.exec(address.toUpperCase())?.[0] ?? "";
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

export function columnName(column: number): string {
  if (column < 1) return "";
  return columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The text of a workbook in any format, and the account of what it hides. */
export class Sheets {
  readonly warnings = new Set<string>();
  readonly #includeHidden: boolean;
  readonly #texts: string[] = [];
  readonly #leftOut: string[] = [];
  /** How many more characters are wanted. One long shared string can fill every cell. */
  readonly #room = { characters: Number(LIMITS.textChars) };

  constructor(includeHidden = false) {
    this.#includeHidden = includeHidden;
  }

  /** Has `fill` write the rows of a sheet, if the sheet is wanted. */
  add(name: string, isHidden: boolean, fill: (sheet: Sheet) => void): void {
    const quoted = JSON.stringify(name.slice(0, LONGEST_NAME).toWellFormed());
    if (isHidden && !this.#includeHidden) {
      this.#leftOut.push(`sheet ${quoted}`);
      return;
    }
    const sheet = new Sheet(this.#includeHidden, this.#room);
    if (!sheet.isFull) fill(sheet);
    this.#texts.push(
      `# Sheet: ${name}${isHidden ? " (hidden)" : ""}\n${sheet.text() || "(empty)"}`,
    );
    const places = sheet.leftOut();
    if (places) this.#leftOut.push(`${places} of ${quoted}`);
  }

  finish(): DocumentText {
    const warnings = [...leftOutWarning(this.#leftOut), ...this.warnings];
    return { text: this.#texts.join("\n\n"), warnings };
  }
}

export class Sheet {
  readonly #includeHidden: boolean;
  readonly #room: { characters: number };
  readonly #lines: string[] = [];
  readonly #notes: string[] = [];
  readonly #isColumnHidden = new Uint8Array(LAST_COLUMN + 1);
  readonly #skippedRows: number[] = [];
  readonly #skippedColumns = new Set<number>();
  readonly #skippedCells: string[] = [];
  /** Each column's place among those that are shown, as far as a cell has needed it. */
  readonly #places = [0];
  #lastRow = 0;
  /** Merged cells that begin in the hidden rows just passed. */
  #carried: { cell: Cell; lastRow: number }[] = [];

  constructor(includeHidden: boolean, room: { characters: number }) {
    this.#includeHidden = includeHidden;
    this.#room = room;
  }

  get isFull(): boolean {
    return this.#room.characters < 0;
  }

  hideColumns(first: number, last: number): void {
    this.#isColumnHidden.fill(1, first, last + 1);
  }

  /**
   * Takes the cells that have a value or a note, and stops asking for more when it is full. Of a
   * hidden row that is in no merged cell it asks for only one, since a filter may hide most of a sheet.
   */
  addRow(row: number, cells: Iterable<Cell>, { isHidden, hasMerge }: RowState): void {
    if (isHidden && !this.#includeHidden) {
      for (const cell of cells) {
        if (this.#skippedRows.at(-1) !== row) this.#skippedRows.push(row);
        if (!hasMerge) break;
        const rows = cell.span?.rows ?? 1;
        if (rows > 1) this.#carried.push({ cell, lastRow: row + rows - 1 });
      }
      if (this.#lastRow === row - 1) this.#lastRow = row;
      return;
    }
    const line = this.#rowText(row, this.#withCarried(row, cells));
    if (!line) return;
    if (this.#lines.length > 0 && row > this.#lastRow + 1) this.#lines.push("");
    this.#lines.push(isHidden ? `[hidden row] ${line}` : line);
    this.#lastRow = row;
  }

  /** Text that floats over the cells, such as a text box. */
  addNote(text: string): void {
    this.#notes.push(text);
    this.#room.characters -= text.length;
  }

  text(): string {
    return [this.#lines.join("\n"), this.#notes.join("\n")].filter(Boolean).join("\n\n");
  }

  leftOut(): string {
    const columns = [...this.#skippedColumns].sort((a, b) => a - b);
    const cells = this.#skippedCells;
    return [
      ...numbered("row", this.#skippedRows),
      ...numbered("column", columns, columnName),
      ...(cells.length > 0 ? [`cell${cells.length > 1 ? "s" : ""} ${firstFew(cells)}`] : []),
    ].join(" and ");
  }

  #withCarried(row: number, cells: Iterable<Cell>): Iterable<Cell> {
    const carried = this.#carried.filter(({ lastRow }) => lastRow >= row).map(({ cell }) => cell);
    this.#carried = [];
    return carried.length > 0 ? [...carried, ...cells].sort((a, b) => a.column - b.column) : cells;
  }

  /** The first of a cell's columns that is not hidden, or else its own. */
  #columnShowing({ column, span }: Cell): number {
    if (!span) return column;
    return (
      column + Math.max(0, this.#isColumnHidden.subarray(column, column + span.columns).indexOf(0))
    );
  }

  #rowText(row: number, cells: Iterable<Cell>): string {
    const texts: string[] = [];
    let lastPlace = 0;
    let room = this.#room.characters;
    for (const cell of cells) {
      if (room < 0) break;
      const { text, isHidden, note } = cell;
      const column = this.#columnShowing(cell);
      const address = (): string => columnName(column) + row;
      const inHiddenColumn = this.#isColumnHidden[column] === 1;
      if ((isHidden || inHiddenColumn) && !this.#includeHidden) {
        if (inHiddenColumn) this.#skippedColumns.add(column);
        else this.#skippedCells.push(address());
        continue;
      }
      if (note) this.addNote(`[Comment on ${address()}] ${note}`);
      if (!text) continue;
      const marked = isHidden || inHiddenColumn ? `[hidden] ${text}` : text;
      const place = this.#placeOf(column);
      const gap = place - lastPlace - 1;
      if (gap > WIDEST_GAP || gap < 0) texts.push(`[${address()}] ${marked}`);
      else texts.push(...Array.from({ length: gap }, () => ""), marked);
      lastPlace = place;
      room -= text.length;
    }
    const line = tableRow(texts);
    this.#room.characters -= line.length && line.length + 1;
    return line;
  }

  #placeOf(column: number): number {
    const places = this.#places;
    while (places.length <= Math.min(column, LAST_COLUMN)) {
      const isSkipped = this.#isColumnHidden[places.length] === 1 && !this.#includeHidden;
      places.push((places.at(-1) ?? 0) + (isSkipped ? 0 : 1));
    }
    return places[column] ?? column;
  }
}
