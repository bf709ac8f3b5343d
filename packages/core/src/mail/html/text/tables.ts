import type { Line } from "./lines.ts";

/** The lines that a cell wrote, from `start` up to `end`. */
interface Cell {
  column: number;
  start: number;
  end: number;
  holdsTable: boolean;
}

const MAX_DATA_CELL_LINES = 3;
const MAX_DATA_CELL_LENGTH = 200;
/** Columns past this are not padded, so a huge `colspan` cannot inflate the text. */
const MAX_PADDED_COLUMNS = 30;

/** A field name or a bullet, which belongs to the cell after it. */
const LEAD_IN = /:$|^(?:[•·*–-]|\d+[.)])$/;

/**
 * Mail uses tables for layout and for data alike. Cells are first written as plain blocks; a row
 * whose cells turn out to be short then becomes one line, with `|` between them.
 */
export class Table {
  /** Header cells declare a table of data, whose cells may be of any length. */
  hasHeaders = false;
  readonly #lines: Line[];
  readonly #rows: Cell[][] = [];
  /** For each column, the first row that a `rowspan` above leaves free. */
  readonly #freeFromRow: number[] = [];
  #column = 0;
  #rowIsOpen = false;

  constructor(lines: Line[]) {
    this.#lines = lines;
  }

  endRow(): void {
    this.#rowIsOpen = false;
  }

  startCell(columnSpan: number, rowSpan: number): void {
    if (!this.#rowIsOpen) {
      this.#rows.push([]);
      this.#column = 0;
      this.#rowIsOpen = true;
    }
    const row = this.#rows.length - 1;
    while ((this.#freeFromRow[this.#column] ?? 0) > row) this.#column++;
    const column = this.#column;
    const start = this.#lines.length;
    this.#rows[row]?.push({ column, start, end: start, holdsTable: false });
    if (column < MAX_PADDED_COLUMNS) this.#freeFromRow[column] = row + rowSpan;
    this.#column += columnSpan;
  }

  noteNestedTable(): void {
    const cell = this.#rows.at(-1)?.at(-1);
    if (cell) cell.holdsTable = true;
  }

  endCell(): void {
    const cell = this.#rows.at(-1)?.at(-1);
    if (cell) cell.end = this.#lines.length;
  }

  finish(): void {
    const rows = this.#rows
      .map((row) => row.filter((cell) => cell.end > cell.start))
      .filter((row) => row.length > 0 && row.every((cell) => this.#isData(cell)));
    // An empty cell holds its place only in a column that other rows fill; the rest are spacers.
    const filled = new Set<number>();
    for (const row of rows.filter((each) => each.length > 1)) {
      for (const { column } of row) if (column < MAX_PADDED_COLUMNS) filled.add(column);
    }
    const columns = [...filled];
    for (const [index, row] of rows.entries()) {
      const isJoined = row.length > 1 || (this.hasHeaders && columns.length > 1);
      if (isJoined) this.#joinRow(row, columns, index > 0);
    }
  }

  #isData({ start, end, holdsTable }: Cell): boolean {
    if (this.hasHeaders && !holdsTable) return true;
    if (end - start > (holdsTable ? 1 : MAX_DATA_CELL_LINES)) return false;
    if (end - start === 1 && !holdsTable) return true;
    const length = this.#lines.slice(start, end).reduce((sum, line) => sum + line.text.length, 0);
    return length <= MAX_DATA_CELL_LENGTH;
  }

  #joinRow(row: Cell[], columns: number[], followsRow: boolean): void {
    let joined = "";
    let previous = { column: -1, text: "" };
    for (const { column, start, end } of row) {
      let text = "";
      for (const line of this.#lines.slice(start, end)) {
        if (line.text !== "") text += (text && " / ") + line.text.replace(/^#+ /, "");
        line.text = "";
      }
      const skipped = columns.filter((each) => each > previous.column && each < column).length;
      if (joined) joined += row.length === 2 && LEAD_IN.test(previous.text) ? " " : " | ";
      joined += "| ".repeat(skipped) + text;
      previous = { column, text };
    }
    const first = this.#lines[row[0]?.start ?? -1];
    if (!first) return;
    first.text = joined;
    const last = this.#lines[(row.at(-1)?.end ?? 0) - 1];
    if (last && last !== first) last.joinedTo = first;
    first.blankBefore &&= !followsRow;
  }
}
