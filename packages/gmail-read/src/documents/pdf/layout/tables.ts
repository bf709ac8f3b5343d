import { cellText } from "./cell-text.ts";
import type { Cell, Row } from "./rows.ts";
import { textOf } from "./words.ts";

type Span = { left: number; right: number };
type Column = Span & { rows: Set<Row> };

/** In ems, from one baseline to the next. */
const TABLE_GAP = 2.5;
const WIDEST_ROW_GAP = 6;
/** In ems. The space of a typewriter font is wider still, and is told by being typed. */
const WIDER_THAN_A_SPACE = 0.4;
/** Past this a page is a map or a chart, and empty cells would only pad it. */
const MOST_COLUMNS = 100;
const ROWS_COMPARED = 30;

/** A line for each row, with tabs between its cells. In a table, an empty cell keeps its tab. */
export function toLines(rows: Row[], isFromRight: boolean): string[] {
  return tablesOf(rows).flatMap((table) => {
    const columns = columnsOf(table);
    const first = table.findIndex(({ cells }) => cells.length > 1);
    const isTable = columns.some(({ rows }) => rows.size > 1);
    const last = table.findLastIndex(({ cells }) => cells.length > 1);
    const isInside = (row: Row, at: number): boolean =>
      isTable && at >= first && (at <= last || distance(table[last], row) <= WIDEST_ROW_GAP);
    const slots = table.map((row, at) => slotsOf(row, isInside(row, at) ? columns : []));
    if (!isFromRight) return slots.map((texts) => texts.join("\t"));
    return table.map((row, at) => {
      const texts = slots[at] ?? [];
      const blanks = isInside(row, at) ? Math.max(0, columns.length - texts.length) : 0;
      return ("\t".repeat(blanks) + texts.reverse().join("\t")).trimEnd();
    });
  });
}

/** A row's cells from the left, each in the place of its column. */
function slotsOf({ cells }: Row, columns: Column[]): string[] {
  const slots: string[] = [];
  for (const cell of cells.length > 1 ? cells.flatMap((each) => parted(each, columns)) : cells) {
    const column = columns.findIndex((each) => meets(each, cell));
    while (slots.length < column) slots.push("");
    slots.push(cellText(cell));
  }
  return slots;
}

/** Two headings may stand so close that only the columns beneath tell them apart. */
function parted(cell: Cell, columns: Column[]): Cell[] {
  const parts: Cell[] = [];
  for (const word of cell.words) {
    const part = parts.at(-1);
    const isApart =
      !part ||
      (!word.spaceBefore &&
        textOf(word) !== "." &&
        word.left - part.right > WIDER_THAN_A_SPACE * word.size &&
        columns.some((column) => meets(column, part) && !meets(column, word)) &&
        columns.some((column) => meets(column, word) && !meets(column, part)));
    if (isApart) parts.push({ words: [word], left: word.left, right: word.right });
    else {
      part.words.push(word);
      part.right = Math.max(part.right, word.right);
    }
  }
  return parts;
}

/** Cuts where the rows open up or have new headings, unless those that follow keep to the same columns. */
function tablesOf(rows: Row[]): Row[][] {
  const blocks: Row[][] = [];
  for (const [at, row] of rows.entries()) {
    const [before, last, next] = [rows[at - 2], rows[at - 1], rows[at + 1]];
    const gap = distance(last, row);
    const usual = Math.min(distance(before, last), distance(row, next));
    const opens = gap > WIDEST_ROW_GAP || (gap > TABLE_GAP && gap > 1.3 * usual);
    if (opens || (isHeading(row) && !isHeading(last))) blocks.push([row]);
    else blocks.at(-1)?.push(row);
  }
  const tables: Row[][] = [];
  for (const block of blocks) {
    const table = tables.at(-1);
    if (table && continues(table, block)) table.push(...block);
    else tables.push(block);
  }
  return tables;
}

function isHeading(row: Row | undefined): boolean {
  const hasDigit = ({ words }: Cell): boolean => words.some((word) => /\d/.test(textOf(word)));
  return row !== undefined && row.cells.length > 2 && !row.cells.some(hasDigit);
}

function distance(upper: Row | undefined, lower: Row | undefined): number {
  if (!upper || !lower) return Infinity;
  return (upper.baseline - lower.baseline) / Math.max(upper.size, lower.size);
}

function continues(table: Row[], block: Row[]): boolean {
  const isUnderHeadings = table.length <= 2 && isHeading(table[0]) && !isHeading(block[0]);
  if (isUnderHeadings && distance(table.at(-1), block[0]) <= WIDEST_ROW_GAP) return true;
  const columns = columnsOf(table.slice(0, ROWS_COMPARED));
  const rows = block.filter(({ cells }) => cells.length > 1);
  const keepsToThem = ({ cells }: Row): boolean => {
    const places = cells.map((cell) => {
      const place = columns.findIndex((column) => meets(column, cell));
      return place < 0 ? columns.findIndex((column) => isNear(column, cell)) : place;
    });
    return !places.includes(-1) && new Set(places).size === cells.length;
  };
  const [first] = rows;
  // A line or two between a table's rows, such as a date or a subheading, does not end it.
  if (!first) return columns.length > 2 && block.length <= 2;
  if (columns.length < 3 || !keepsToThem(first)) return false;
  if (isHeading(first) && first.cells.length < columns.length / 2) return false;
  return rows.filter(keepsToThem).length >= 0.7 * rows.length;
}

/** The fullest rows set the columns, so that a heading across several of them joins none. */
function columnsOf(table: Row[]): Column[] {
  const rows = table.filter(({ cells }) => cells.length > 1);
  const columns: Column[] = [];
  for (const row of rows.sort((a, b) => b.cells.length - a.cells.length)) {
    for (const cell of row.cells) {
      const [column, another] = columns.filter((each) => meets(each, cell));
      if (!column) columns.push({ left: cell.left, right: cell.right, rows: new Set([row]) });
      else if (!another && !column.rows.has(row)) widen(column, cell, [row]);
      if (columns.length > MOST_COLUMNS) return [];
    }
  }
  return withHeadingsJoined(columns.sort((a, b) => a.left - b.left));
}

/** A heading set to the left may not reach the short numbers that are set to the right beneath it. */
function withHeadingsJoined(columns: Column[]): Column[] {
  const loose = columns.flatMap((heading, at) => {
    const [row, another] = heading.rows;
    const cell = row?.cells.find((each) => meets(each, heading));
    if (!row || another || !cell || !/\p{L}/u.test(cellText(cell))) return [];
    const [left, right] = [columns[at - 1], columns[at + 1]].map((body) =>
      body && isBeneath(body, row) ? body : undefined,
    );
    return [{ heading, row, left, right }];
  });
  const pairs = loose.flatMap(({ heading, row, left, right }) => {
    // In a printed sheet each heading is nearer to the numbers of the column before its own.
    const ofRow = loose.filter((each) => each.row === row);
    const areSetLeft = ofRow.every((each) => each.right) && !ofRow.every((each) => each.left);
    return (areSetLeft ? [right] : [left, right]).flatMap((body) => {
      // A heading to the right of its numbers is the less likely.
      const gap = body && Math.max(body.left - heading.right, 2 * (heading.left - body.right));
      return body && gap !== undefined ? [{ heading, row, body, gap }] : [];
    });
  });
  const joined = new Set<Column>();
  for (const { heading, row, body } of pairs.sort((a, b) => a.gap - b.gap)) {
    if (!isBeneath(body, row) || joined.has(heading) || joined.has(body)) continue;
    widen(body, heading, [row]);
    joined.add(heading);
  }
  return columns.filter((column) => !joined.has(column));
}

function isBeneath({ rows }: Column, row: Row): boolean {
  return [...rows].every(({ baseline }) => baseline < row.baseline);
}

function widen(column: Column, span: Span, rows: Row[]): void {
  column.left = Math.min(column.left, span.left);
  column.right = Math.max(column.right, span.right);
  for (const row of rows) column.rows.add(row);
}

function meets(one: Span, other: Span): boolean {
  return one.left < other.right && other.left < one.right;
}

function isNear(column: Column, cell: Cell): boolean {
  const reach = cell.words[0]?.size ?? 0;
  return meets(column, { left: cell.left - reach, right: cell.right + reach });
}
