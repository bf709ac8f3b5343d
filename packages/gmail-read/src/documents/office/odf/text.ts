import { HIDDEN_TEXT_WARNING } from "@triptych-mcp/core/mail";
import type { Archive } from "../archive.ts";
import { mathText } from "../equations.ts";
import { PICTURES_NOT_READ } from "../graphics.ts";
import { numberAlone } from "../numeral.ts";
import {
  type Change,
  joinSpans,
  type Look,
  linked,
  type Span,
  shownSpan,
  unmarked,
} from "../spans.ts";
import { tableRow } from "../table-row.ts";
import { child, children, descendants, type Element } from "../xml.ts";
import { coverings } from "./covers.ts";
import { nextMarker, type OdfStyles } from "./styles.ts";

type List = { levels: Element[]; counts: number[]; depth: number };

const WIDEST_TABLE = 64;
const LONGEST_GAP = 100;
/** What describes the text and is not drawn with it. */
const NOT_SHOWN = [
  "title",
  "desc",
  "forms",
  "number",
  "covered-table-cell",
  "page-thumbnail",
  "page-number",
];

/** Reads OpenDocument's paragraphs, lists and tables, which are the same in all its kinds of file. */
export class OdfText {
  /** Footnotes and comments, in the order in which they were met. */
  readonly notes: string[] = [];
  readonly #archive: Archive;
  readonly #styles: OdfStyles;
  readonly #warnings: Set<string>;
  readonly #changes = new Map<string | undefined, Element>();
  readonly #listCounts = new Map<string, number[]>();
  readonly #headingCounts: number[] = [];
  /** Paragraphs and floating boxes that lie under a shape. */
  readonly #covered = new WeakSet<Element>();
  #comments = 0;
  /** An insertion is a start and an end, which may lie in different paragraphs. */
  #change: Change | undefined;

  constructor(archive: Archive, styles: OdfStyles, warnings: Set<string>) {
    this.#archive = archive;
    this.#styles = styles;
    this.#warnings = warnings;
  }

  lines(element: Element, look: Look, list?: List): string[] {
    const { name, attributes } = element;
    const inside = (inner = look): string[] =>
      element.children.flatMap((each) => this.lines(each, inner, list));
    if (NOT_SHOWN.includes(name)) return [];
    switch (name) {
      case "p":
      case "h":
        return this.#paragraph(element, look, list);
      case "list":
        return this.#list(element, look, list);
      case "table":
        return ["", ...inside(this.#styled("table", element, look)), ""];
      case "table-row":
        return this.#row(element, this.#styled("table-row", element, look));
      case "section":
        if (attributes.display === "none") return inside({ ...look, isSwitchedOff: true });
        return inside(this.#styled("section", element, look));
      case "tracked-changes":
        for (const region of element.children) this.#changes.set(region.attributes.id, region);
        return [];
      case "change":
      case "change-start":
      case "change-end":
      case "annotation":
        return [joinSpans(this.#spans(element, look))].filter(Boolean);
      case "frame":
        return this.#frame(element, look);
      default:
        return inside(name.endsWith("shape") ? { ...look, background: undefined } : look);
    }
  }

  /** The paragraphs inside an element, on one line. */
  line(element: Element | undefined, look: Look, separator = " / "): string {
    const lines = element?.children.flatMap((each) => this.lines(each, look)) ?? [];
    return lines.filter(Boolean).join(separator);
  }

  #styled(family: string, { attributes }: Element, look: Look): Look {
    return this.#styles.look(family, attributes["style-name"], look);
  }

  #seen(element: Element, look: Look): Look {
    return this.#covered.has(element) ? { ...look, isSwitchedOff: true } : look;
  }

  #paragraph(paragraph: Element, look: Look, list: List | undefined): string[] {
    // A list moves its paragraphs to the right.
    const covered = list ? [] : coverings(paragraph, this.#styles, this.#warnings);
    for (const each of covered) this.#covered.add(each);
    const styled = this.#styled("paragraph", paragraph, look);
    const text = joinSpans(this.#content(paragraph, styled)).trim();
    if (!text || paragraph.name === "p" || list) return text ? [text] : [];
    const { "outline-level": level, "is-list-header": isUnnumbered } = paragraph.attributes;
    const depth = Math.min(Math.max(Number(level) || 1, 1), 10) - 1;
    const levels = this.#styles.levels();
    const isNumbered = levels[depth] && isUnnumbered !== "true";
    const number = isNumbered ? nextMarker(levels, this.#headingCounts, depth) : "";
    return ["", ["#".repeat(depth + 1), number, text].filter(Boolean).join(" ")];
  }

  #list(element: Element, look: Look, outer: List | undefined): string[] {
    const { "style-name": style = "", id, "continue-list": continued } = element.attributes;
    const resumes = element.attributes["continue-numbering"] === "true";
    const earlier = continued ? `id ${continued}` : resumes ? `style ${style}` : "";
    const counts = outer?.counts ?? this.#listCounts.get(earlier) ?? [];
    this.#listCounts.set(`id ${id}`, counts).set(`style ${style}`, counts);
    const levels = outer && !style ? outer.levels : this.#styles.levels(style);
    const list = { levels, counts, depth: outer ? outer.depth + 1 : 0 };

    return element.children.flatMap((item) => {
      const isNumbered = item.name === "list-item";
      const onlyLeadsDeeper = item.children[0]?.name === "list";
      // Such an item shows no number, but its level's first is used up by those beneath it.
      const counted =
        isNumbered &&
        (!onlyLeadsDeeper || counts[list.depth] === undefined) &&
        nextMarker(levels, counts, list.depth, item.attributes["start-value"]);
      const marker = counted && !onlyLeadsDeeper ? `${"  ".repeat(list.depth)}${counted} ` : "";
      const [first, ...rest] = item.children.flatMap((each) => this.lines(each, look, list));
      return first === undefined ? numberAlone(marker) : [marker + first, ...rest];
    });
  }

  #row(row: Element, look: Look): string[] {
    const cells = row.children.flatMap((cell) => {
      const isCovered = cell.name !== "table-cell";
      const text = isCovered ? "" : this.line(cell, this.#styled("table-cell", cell, look));
      const repeats = Number(cell.attributes["number-columns-repeated"] ?? 1);
      return Array.from({ length: Math.min(repeats, WIDEST_TABLE) }, () => text);
    });
    return [tableRow(cells)].filter(Boolean);
  }

  /** A frame holds one thing, and after it stand-ins for programs that cannot show that. */
  #frame(frame: Element, { isSwitchedOff }: Look): string[] {
    const [content] = frame.children;
    if (content?.name === "text-box" || content?.name === "table") {
      return this.lines(content, { isSwitchedOff });
    }
    const path = `${content?.attributes.href?.replace(/^\.\/|\/$/g, "")}/content.xml`;
    const object = this.#archive.has(path) ? this.#archive.xml(path) : child(content, "math");
    if (object?.name === "math") return isSwitchedOff ? [] : [mathText(object)];
    this.#warnings.add(PICTURES_NOT_READ);
    return [];
  }

  #content(element: Element, outer: Look): Span[] {
    const look = this.#seen(element, outer);
    // What floats over a covered paragraph is not covered with it.
    const lookOf = (each: Element): Look =>
      each.attributes["anchor-type"] ? this.#seen(each, outer) : look;
    const shown = (text: string): Span =>
      shownSpan(
        text.replace(/[ \t\r\n]+/g, " "),
        { ...look, change: this.#change },
        this.#warnings,
      );
    return [
      shown(element.text),
      ...element.children.flatMap((each) => [...this.#spans(each, lookOf(each)), shown(each.tail)]),
    ];
  }

  #spans(element: Element, look: Look): Span[] {
    const { name, attributes } = element;
    const region = this.#changes.get(attributes["change-id"]);
    switch (name) {
      case "s": {
        const count = Math.min(Math.max(Number(attributes.c) || 1, 1), LONGEST_GAP);
        return [{ text: " ".repeat(count), look: { ...look, change: this.#change } }];
      }
      case "tab":
        return [unmarked("\t")];
      case "line-break":
        return [unmarked("\n")];
      case "span":
        return this.#content(element, this.#styled("text", element, look));
      case "a":
        return linked(this.#content(element, look), attributes.href?.replace(/^#.*/, ""));
      case "change-start":
        if (child(region, "insertion")) this.#change = "inserted";
        if (child(region, "deletion")) this.#change = "deleted";
        return [];
      case "change-end":
        if (!child(region, "format-change")) this.#change = undefined;
        return [];
      case "change": {
        // Taken off the list, so that a deletion which cites itself ends.
        this.#changes.delete(attributes["change-id"]);
        const deleted = child(region, "deletion")?.children.filter(
          (each) => each.name !== "change-info",
        );
        const text = deleted?.flatMap((each) => this.lines(each, look)).join("\n") ?? "";
        return [{ text, look: { change: "deleted" } }];
      }
      case "note": {
        const kind = attributes["note-class"] === "endnote" ? "Endnote" : "Footnote";
        const marker = `[${kind} ${child(element, "note-citation")?.text ?? ""}]`;
        return this.#cite(marker, this.line(child(element, "note-body"), look, "\n"));
      }
      case "annotation":
        return this.#cite(`[Comment ${++this.#comments}]`, this.comment(element));
      case "hidden-text":
        if (attributes["is-hidden"] !== "true") return this.#content(element, look);
        this.#warnings.add(HIDDEN_TEXT_WARNING);
        return [];
      case "ruby":
        return children(element, "ruby-base").flatMap((base) => this.#content(base, look));
      default: {
        if (name !== "frame" && descendants(element, "p").length === 0) {
          return NOT_SHOWN.includes(name) ? [] : this.#content(element, look);
        }
        const text = this.lines(element, { ...look, background: undefined }).join("\n");
        const isInline = child(element, "object") !== undefined;
        return [{ text: isInline || !text ? text : `\n${text}\n`, look: {}, standsAlone: true }];
      }
    }
  }

  comment(annotation: Element): string {
    const author = child(annotation, "creator")?.text;
    return (author ? `${author}: ` : "") + this.line(annotation, {});
  }

  #cite(marker: string, text: string): Span[] {
    if (!text) return [];
    this.notes.push(`${marker} ${text}`);
    return [unmarked(marker)];
  }
}
