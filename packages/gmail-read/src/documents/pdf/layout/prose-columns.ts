import { median } from "../geometry.ts";
import { type Cell, type Row, toRows } from "./rows.ts";
import { type RuleTest, readsFromRight, textOf, UNSPACED_SCRIPT, type Word } from "./words.ts";

/** A strip of white that runs down through these rows. */
type Gutter = { left: number; right: number; first: number; last: number };

/** The lines to the left of a gutter, and those to its right. */
type Sides = [Cell[][], Cell[][]];

/** In ems. */
const NARROWEST_GUTTER = 0.7;
const SECTION_GAP = 3.5;
const FEWEST_LINES = 2;
const MOST_COLUMNS = 8;
/** In words. */
const LONGEST_PRICE = 7;

/** The page's rows in groups that are read in turn: columns of prose come one after the other. */
export function inReadingOrder(words: Word[], isRuled: RuleTest, depth = 1): Row[][] {
  const rows = toRows(words, isRuled);
  if (depth >= MOST_COLUMNS) return [rows];
  const groups: Row[][] = [];
  const tried = new Set<Cell>();
  let done = 0;
  for (let at = 0; at < rows.length; at++) {
    const gutter = gutterThrough(rows, at, done, tried);
    if (!gutter) continue;
    groups.push(rows.slice(done, gutter.first));
    for (const section of sectionsOf(rows.slice(gutter.first, gutter.last + 1), gutter)) {
      const sides = sidesOf(section, gutter).map((side) => wordsIn(side.flat()));
      for (const side of readsFromRight(sides.flat()) ? sides.reverse() : sides) {
        groups.push(...inReadingOrder(side, isRuled, depth + 1));
      }
    }
    at = gutter.last;
    done = at + 1;
  }
  return [...groups, rows.slice(done)];
}

function gutterThrough(rows: Row[], at: number, top: number, tried: Set<Cell>): Gutter | undefined {
  const cells = rows[at]?.cells ?? [];
  for (const [index, cell] of cells.entries()) {
    const last = cells[index - 1];
    const isBesideWords = last !== undefined && isWordy(last) && !isAmount(cell);
    if (tried.has(cell) || !(isWordy(cell) || isBesideWords)) continue;
    // Columns whose lines are not level share no row, so a line may stand alone beside its gutter.
    const left = last?.right ?? cell.left - 3 * (cell.words[0]?.size ?? 0);
    const gutter = { left, right: cell.left, first: at, last: at };
    while (narrow(gutter, rows[gutter.last + 1], rows[gutter.last])) gutter.last++;
    while (gutter.first > top && narrow(gutter, rows[gutter.first - 1], rows[gutter.first])) {
      gutter.first--;
    }
    const spanned = rows.slice(gutter.first, gutter.last + 1);
    const sides = sidesOf(spanned, gutter);
    const abreast = sidesOf(rowsAbreast(spanned, gutter), gutter);
    if (isProse(sides, abreast) || isProseBesideTable(abreast)) return gutter;
    for (const [first] of sides[1]) if (first) tried.add(first);
  }
  return undefined;
}

/** Takes a row in if it leaves enough of the gutter free. A label and its amount are never parted. */
function narrow(gutter: Gutter, row: Row | undefined, neighbour: Row | undefined): boolean {
  if (!row || !neighbour) return false;
  if (
    Math.abs(row.baseline - neighbour.baseline) >
    SECTION_GAP * Math.max(row.size, neighbour.size)
  ) {
    return false;
  }
  let { left, right } = gutter;
  for (const cell of row.cells) {
    if (cell.right <= left || cell.left >= right) continue;
    if (cell.left - left > right - cell.right) right = cell.left;
    else left = cell.right;
  }
  if (right - left < NARROWEST_GUTTER * row.size) return false;
  const beyond = row.cells.filter((cell) => cell.left >= right);
  const hasLabel = beyond.length < row.cells.length;
  if (hasLabel && beyond.length > 0 && beyond.every(isAmount)) return false;
  Object.assign(gutter, { left, right });
  return true;
}

function sidesOf(rows: Row[], { right }: Gutter): Sides {
  const side = (isLeft: boolean): Cell[][] =>
    rows
      .map(({ cells }) => cells.filter((cell) => cell.left < right === isLeft))
      .filter((cells) => cells.length > 0);
  return [side(true), side(false)];
}

/** Without the rows where one side has not begun or has ended, which say nothing of the order of drawing. */
function rowsAbreast(rows: Row[], { right }: Gutter): Row[] {
  const reaches = [true, false].map(
    (isLeft) => (row: Row) => row.cells.some((cell) => cell.left < right === isLeft),
  );
  const first = Math.max(...reaches.map((test) => rows.findIndex(test)));
  const last = Math.min(...reaches.map((test) => rows.findLastIndex(test)));
  return rows.slice(first, last + 1);
}

/** A table can be wordy too, but its sentences do not run on, and it is drawn row by row. */
function isProse([left, right]: Sides, abreast: Sides): boolean {
  if (![left, right].every(isMostlyWords) || isPriceList(right)) return false;
  const widthOf = (cells: (Cell | undefined)[]): number =>
    median(cells.flatMap((cell) => (cell && isWordy(cell) ? cell.right - cell.left : [])));
  const ratio = widthOf(left.map((line) => line.at(-1))) / widthOf(right.map((line) => line[0]));
  if (ratio < 0.3 || ratio > 3.3) return false;
  const isLong = left.length > FEWEST_LINES && [left, right].every(hasSentences);
  return (isLong && isDrawnApart(abreast)) || [left, right].every(runsOn);
}

/** Terms beside an invoice's totals, or a note beside a statement, keep to no row of the table. */
function isProseBesideTable(sides: Sides): boolean {
  const isParagraph = (lines: Cell[][]): boolean =>
    lines.length > FEWEST_LINES &&
    lines.every((cells) => cells.length === 1) &&
    [isMostlyWords, hasSentences, runsOn].every((test) => test(lines));
  const [prose, table] = isParagraph(sides[0]) ? sides : [sides[1], sides[0]];
  const isLabelled = (cells: Cell[]): boolean =>
    cells.some(isAmount) && !cells.slice(0, cells.findLastIndex(isAmount)).every(isAmount);
  if (!isParagraph(prose) || table.filter(isLabelled).length < FEWEST_LINES) return false;
  const levelOf = ([cell]: Cell[]): number => Math.round(cell?.words[0]?.baseline ?? 0);
  const levels = new Set(prose.map(levelOf));
  return table.some((cells) => !levels.has(levelOf(cells))) && isDrawnApart(sides);
}

/** Nearly all of one side is drawn before nearly all of the other. A page's number may come at any time. */
function isDrawnApart(sides: Sides): boolean {
  const [left = [], right = []] = sides.map((side) =>
    wordsIn(side.flat())
      .map(({ order }) => order)
      .sort((a, b) => a - b),
  );
  const isBefore = (early: number[], late: number[]): boolean =>
    (early[Math.floor(0.9 * early.length)] ?? Infinity) <
    (late[Math.floor(0.1 * late.length)] ?? 0);
  return isBefore(left, right) || isBefore(right, left);
}

/** Such as "from 45.00 per visit" on line after line. */
function isPriceList(lines: Cell[][]): boolean {
  const isPrice = ([cell]: Cell[]): boolean => {
    const texts = cell?.words.map(textOf) ?? [];
    return texts.length <= LONGEST_PRICE && /\d[.,]\d\d\b|\p{Sc}|\d ?%/u.test(texts.join(" "));
  };
  return lines.filter(isPrice).length > lines.length / 2;
}

function isMostlyWords(lines: Cell[][]): boolean {
  const wordy = lines.filter((cells) => cells.some(isWordy)).length;
  const priced = lines.filter((cells) => cells.some(isAmount)).length;
  return wordy >= FEWEST_LINES && wordy >= 0.55 * lines.length && priced <= 0.3 * lines.length;
}

/** Labels, and the values that are drawn after them, are shorter and have no full stops. */
function hasSentences(lines: Cell[][]): boolean {
  const texts = lines.map((cells) => wordsIn(cells).map(textOf).join(" "));
  if (texts.filter((text) => text.endsWith(":")).length > texts.length / 3) return false;
  const isLong = median(texts.map((text) => text.split(" ").length)) >= 5;
  return isLong || texts.some((text) => /^\p{Ll}|\p{Ll}{4}[.,]$|[。、]/u.test(text));
}

function runsOn(lines: Cell[][]): boolean {
  const starts = lines.slice(1).map(([cell]) => cell?.words[0]?.letters[0] ?? "");
  const inMidSentence = starts.filter((letter) => /^\p{Ll}/u.test(letter)).length;
  return inMidSentence >= 0.4 * starts.length;
}

/** A table of paragraphs is drawn cell by cell, and each of its rows is read before the next. */
function sectionsOf(rows: Row[], gutter: Gutter): Row[][] {
  const orders = rows.map(({ cells }) => wordsIn(cells).map(({ order }) => order));
  const earliestFrom = orders.map((row) => row.reduce((a, b) => Math.min(a, b)));
  for (let at = rows.length - 2; at >= 0; at--) {
    earliestFrom[at] = Math.min(earliestFrom[at] ?? 0, earliestFrom[at + 1] ?? 0);
  }
  const sections: Row[][] = [];
  let latest = -Infinity;
  for (const [at, row] of rows.entries()) {
    if (latest < (earliestFrom[at] ?? 0)) sections.push([]);
    sections.at(-1)?.push(row);
    latest = (orders[at] ?? []).reduce((a, b) => Math.max(a, b), latest);
  }
  const spanning = sections.filter((each) => sidesOf(each, gutter).every((side) => side[0]));
  const isDrawnByLine = spanning.every((section) => section.length === 1);
  return isDrawnByLine ? [rows] : sections;
}

function isWordy({ words }: Cell): boolean {
  const texts = words.map(textOf);
  const unspaced = [...texts.join("")].filter((letter) => UNSPACED_SCRIPT.test(letter));
  return texts.filter((text) => /\p{L}/u.test(text)).length >= 3 || unspaced.length >= 10;
}

function isAmount({ words }: Cell): boolean {
  const text = words.map(textOf).join("");
  return /\d/.test(text) && !/\p{L}{4}/u.test(text) && !/\p{Ll}.*[.)]$/u.test(text.slice(-20));
}

function wordsIn(cells: Cell[]): Word[] {
  return cells.flatMap(({ words }) => words);
}
