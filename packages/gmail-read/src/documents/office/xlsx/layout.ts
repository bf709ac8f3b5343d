import { oneLine } from "../../one-line.ts";
import type { Archive } from "../archive.ts";
import { columnNumber } from "../sheets.ts";
import { withFragment } from "../spans.ts";
import { child, children, descendants, type Element, parseXml } from "../xml.ts";
import { unescapeControls } from "./strings.ts";

type Range = { left: number; top: number; right: number; bottom: number };

/** Excel copies a thread of comments for older programs, after a notice that ends in this link. */
const THREAD_NOTICE = /^\[.{0,500}?\/fwlink\/\?linkid=870924/;

/** What a sheet says about its cells outside its rows. Most of it is stored after them. */
export class SheetLayout {
  readonly root: Element;
  readonly #restyled: Range[];
  readonly #comments = new Map<string, string>();
  readonly #links = new Map<string, string>();
  /** The merged ranges that the rows have not reached yet, the highest last, and those they are in. */
  readonly #mergesAhead: Range[];
  #merges: Range[] = [];

  constructor(archive: Archive, path: string) {
    this.root = withoutRows(archive.part(path));
    const related = archive.relationships(path);
    const tables = [...related.values()].filter(({ type }) => type === "table");
    this.#restyled = [
      ...children(this.root, "conditionalFormatting").map(({ attributes }) => attributes.sqref),
      ...descendants(child(this.root, "extLst"), "sqref").map(({ text }) => text),
      ...tables.map(({ target }) => archive.xml(target).attributes.ref),
    ].flatMap((list = "") => list.split(" ").map(parseRange));
    this.#mergesAhead = children(child(this.root, "mergeCells"), "mergeCell")
      .map(({ attributes }) => parseRange(attributes.ref ?? ""))
      .sort((a, b) => b.top - a.top);

    for (const comment of descendants(archive.relatedXml(path, "comments"), "comment")) {
      const runs = descendants(comment, "t").map((each) => unescapeControls(each.text));
      const text = oneLine(runs.join("")).replace(THREAD_NOTICE, "").trim();
      this.#comments.set(comment.attributes.ref ?? "", text);
    }
    for (const { attributes } of children(child(this.root, "hyperlinks"), "hyperlink")) {
      const target = withFragment(related.get(attributes.id ?? "")?.target, attributes.location);
      if (target) this.#links.set(attributes.ref ?? "", target);
    }
  }

  /** Gives each comment once. */
  takeComment(address: string): string | undefined {
    const comment = this.#comments.get(address);
    this.#comments.delete(address);
    return comment;
  }

  /** Those that no cell has taken. */
  get comments(): [address: string, text: string][] {
    return [...this.#comments];
  }

  link(address: string): string | undefined {
    return this.#links.get(address);
  }

  /** Whether a rule or a table's style may give the cell other colours than its own. */
  isRestyled(column: number, row: number): boolean {
    return this.#restyled.some((range) => holds(range, column, row));
  }

  /** The merged ranges that a row runs through. Rows must be asked about in order. */
  mergesIn(row: number): Range[] {
    while ((this.#mergesAhead.at(-1)?.top ?? Number.NaN) <= row) {
      this.#merges.push(...this.#mergesAhead.splice(-1));
    }
    this.#merges = this.#merges.filter(({ bottom }) => bottom >= row);
    return this.#merges;
  }
}

/** Cuts the rows out before parsing, since they are nearly all of a sheet. */
function withoutRows(sheet: Buffer): Element {
  const [first, last] = [sheet.indexOf("sheetData>"), sheet.lastIndexOf("sheetData>")];
  const head = sheet.subarray(0, first + "sheetData>".length);
  const tail = sheet.subarray(sheet.lastIndexOf("</", last));
  const xml = first < last ? Buffer.concat([head, tail]) : sheet;
  return parseXml(xml, (_, parent) => parent.name === "sheetData");
}

export function parseRange(reference: string): Range {
  const [from = "", to = from] = reference.replaceAll("$", "").split(":");
  const rowOf = (address: string): number => Number(address.replace(/^\D+/, ""));
  return {
    left: columnNumber(from),
    top: rowOf(from),
    right: columnNumber(to) || Number.POSITIVE_INFINITY,
    bottom: rowOf(to) || Number.POSITIVE_INFINITY,
  };
}

function holds({ left, top, right, bottom }: Range, column: number, row: number): boolean {
  return column >= left && column <= right && row >= top && row <= bottom;
}
