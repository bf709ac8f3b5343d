import { stripInvisible } from "../parse/invisible.ts";
import { isProse } from "./comments.ts";
import type { Style } from "./css.ts";
import { describeImage, isPixel } from "./images.ts";
import { LineWriter } from "./lines.ts";
import { describeTarget, findMismatch, linkTarget, type Mismatch, SHORTENED } from "./links.ts";
import type { Element, Visitor } from "./parse.ts";
import { isQuote, type Spacing, spacingOf } from "./spacing.ts";
import type { Stylesheet } from "./stylesheet.ts";
import { Table } from "./tables.ts";
import { HEADINGS, LISTS, NOT_PROSE, STRUCK, TABLE_PARTS } from "./tags.ts";
import { type Appearance, appearanceOf, PAGE, showsImages, showsText } from "./visibility.ts";

/** An open element, with what its contents inherit. */
interface Frame {
  appearance: Appearance;
  showsText: boolean;
  isProse: boolean;
  isPreformatted: boolean;
  isStruck?: boolean;
  isRaised?: boolean;
  list?: { depth: number; next: number | undefined };
  table?: Table;
  link?: { label: string; hasImage: boolean };
  spacing: Spacing;
  onClose?: () => void;
}

const MAX_LIST_INDENTS = 8;
const MAX_LABEL_LENGTH = 4000;
const WORD_CHARACTER = /[\p{L}\p{N}\u{e0020}-\u{e007e}]/u;

function countAttribute({ attributes }: Element, name: string): number | undefined {
  const value = attributes.get(name);
  return value && /^\d{1,9}$/.test(value) ? Number(value) : undefined;
}

/** Writes what a person would see of each element as text. */
export class Renderer implements Visitor {
  readonly writer = new LineWriter();
  readonly mismatches: Mismatch[] = [];
  hadHiddenText = false;
  hadImage = false;
  readonly #styles: Stylesheet;
  readonly #fullLinks: boolean;
  readonly #parents: Frame[] = [];
  #frame: Frame = {
    appearance: PAGE,
    showsText: true,
    isProse: true,
    isPreformatted: false,
    spacing: "none",
  };

  constructor(styles: Stylesheet, fullLinks: boolean) {
    this.#styles = styles;
    this.#fullLinks = fullLinks;
  }

  open(element: Element): void {
    const parent = this.#frame;
    const style = this.#styles.enter(element);
    const appearance = appearanceOf(element, style, parent.appearance);
    const whiteSpace = style.get("white-space") ?? (element.name === "pre" ? "pre" : undefined);
    const frame: Frame = {
      appearance,
      showsText: appearance === parent.appearance ? parent.showsText : showsText(appearance),
      isProse: parent.isProse && !NOT_PROSE.has(element.name),
      isPreformatted: whiteSpace ? whiteSpace.startsWith("pre") : parent.isPreformatted,
      isStruck: parent.isStruck,
      isRaised: parent.isRaised,
      list: parent.list,
      table: parent.table,
      link: parent.link,
      spacing: "none",
      onClose: undefined,
    };
    this.#parents.push(parent);
    this.#frame = frame;
    if (appearance.removed || !frame.isProse) return;
    frame.spacing = spacingOf(element, style);
    this.#space(frame.spacing);
    this.#start(element, style);
  }

  close(): void {
    this.#space(this.#frame.spacing);
    this.#frame.onClose?.();
    this.#styles.leave();
    this.#frame = this.#parents.pop() ?? this.#frame;
  }

  text(text: string): void {
    const frame = this.#frame;
    if (!frame.isProse) return;
    if (frame.showsText) {
      this.writer.strike(frame.isStruck === true, text);
      // Without a mark, 10 squared would read as 102.
      if (frame.isRaised && /^-?\d/.test(text)) this.writer.write("^");
      if (frame.isPreformatted) this.writer.writePreformatted(text);
      else this.writer.write(text);
      if (frame.link && frame.link.label.length < MAX_LABEL_LENGTH) frame.link.label += text;
      return;
    }
    const hasWords = WORD_CHARACTER.test(text);
    this.hadHiddenText ||= hasWords;
    // Letters of no size are put inside a word to disguise it, and leave no gap there.
    const { removed, fontSize } = frame.appearance;
    if (!removed && !(hasWords && fontSize < 1)) this.writer.write(" ");
  }

  comment(text: string): void {
    this.hadHiddenText ||= isProse(text);
  }

  #space(spacing: Spacing): void {
    if (spacing === "space") this.writer.write(" ");
    else if (spacing === "line") this.writer.endLine();
    else if (spacing === "paragraph") this.writer.endParagraph();
  }

  #start(element: Element, style: Style): void {
    const { name } = element;
    if (name === "br") this.writer.lineBreak();
    else if (name === "hr") this.writer.endParagraph();
    else if (name === "img") this.#image(element, style);
    else if (name === "a") this.#link(element);
    else if (name === "sup") this.#frame.isRaised = true;
    else if (name === "li") this.#listItem(element);
    else if (isQuote(element)) this.#quote();
    else if (TABLE_PARTS.has(name)) this.#tablePart(element);
    else if (HEADINGS.has(name)) this.#mark(`${"#".repeat(Number(name[1]))} `);
    else if (LISTS.has(name)) {
      const next = name === "ol" ? (countAttribute(element, "start") ?? 1) : undefined;
      this.#frame.list = { depth: (this.#frame.list?.depth ?? -1) + 1, next };
    } else if (STRUCK.has(name) || style.get("text-decoration")?.includes("line-through")) {
      this.#frame.isStruck = true;
    }
  }

  #mark(marker: string): void {
    const { writer } = this;
    // A heading that opens a list item keeps the item's bullet.
    if (writer.marker !== "" && marker.startsWith("#")) return;
    writer.marker = marker;
    this.#frame.onClose = () => {
      writer.marker = "";
    };
  }

  #listItem(element: Element): void {
    const list = this.#frame.list ?? { depth: 0, next: undefined };
    const indent = "  ".repeat(Math.min(list.depth, MAX_LIST_INDENTS));
    if (list.next !== undefined) list.next = countAttribute(element, "value") ?? list.next;
    this.#mark(list.next === undefined ? `${indent}- ` : `${indent}${list.next++}. `);
  }

  #quote(): void {
    this.writer.quoteDepth++;
    this.#frame.onClose = () => this.writer.quoteDepth--;
  }

  #tablePart(element: Element): void {
    const { name } = element;
    const frame = this.#frame;
    const { table } = frame;
    if (name === "table") {
      table?.noteNestedTable();
      const inner = new Table(this.writer.lines);
      frame.table = inner;
      frame.onClose = () => inner.finish();
    } else if (table && (name === "td" || name === "th")) {
      // Some frameworks build layouts from bare header cells, but always with classes.
      table.hasHeaders ||=
        name === "th" && !/column|large-/.test(element.attributes.get("class") ?? "");
      table.startCell(
        countAttribute(element, "colspan") || 1,
        countAttribute(element, "rowspan") || 1,
      );
      frame.onClose = () => table.endCell();
    } else {
      table?.endRow();
    }
  }

  #image(element: Element, style: Style): void {
    const { appearance, link } = this.#frame;
    const description = describeImage(element);
    if (!showsImages(appearance) || isPixel(element, style)) {
      this.hadHiddenText ||= description.split(" ").length > 3;
      return;
    }
    this.hadImage = true;
    if (link) link.hasImage = true;
    if (description === "") return;
    this.writer.write(` ${description} `);
    if (link && link.label.length < MAX_LABEL_LENGTH) link.label += " [image] ";
  }

  #link({ attributes }: Element): void {
    const url = linkTarget(attributes.get("href") ?? "");
    if (!url) return;
    const link = { label: "", hasImage: false };
    this.#frame.link = link;
    this.#frame.onClose = () => {
      const label = stripInvisible(link.label).text.replace(/\s+/g, " ").trim();
      const mismatch = findMismatch(url, label);
      if (mismatch) this.mismatches.push(mismatch);
      const target = describeTarget(url, label, this.#fullLinks);
      if (target === undefined) return;
      if (label !== "") this.writer.append(` (${target})`);
      else if (link.hasImage && !target.startsWith(SHORTENED))
        this.writer.write(` [image] (${target}) `);
    };
  }
}
