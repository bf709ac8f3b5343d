import { describeImage, isPixel } from "../images.ts";
import { asReadFromRight, isDrawnFromRight, marksAround } from "../notation.ts";
import type { Box, Step } from "../page.ts";
import { isLowered, isRaised, LOWERED, RAISED } from "../raised.ts";
import { gapLeftBy, isQuote, type Spacing, spacingOf } from "../spacing.ts";
import { HEADINGS, LISTS, STRUCK, TABLE_PARTS } from "../tags.ts";
import { countAttribute, type Element } from "../tree.ts";
import { showsImages } from "../visibility.ts";
import type { Links } from "./anchors.ts";
import { LineWriter, type Shift } from "./lines.ts";
import { List } from "./lists.ts";
import { Table } from "./tables.ts";

/** An open element, with what its contents inherit. */
interface Frame {
  isPreformatted: boolean;
  isStruck: boolean;
  isFromRight?: boolean;
  shift?: Shift;
  list?: List;
  table?: Table;
  spacing: Spacing;
  closingMark?: string;
  onClose?: () => void;
}

function span(cell: Element, name: "colspan" | "rowspan"): number {
  return Math.max(1, countAttribute(cell, name) ?? 1);
}

/** Writes what a person would see of each element as text. */
export class Renderer {
  readonly writer = new LineWriter();
  hadImage = false;
  readonly #endings: Links["endings"];
  readonly #marksHeadings: boolean;
  readonly #parents: Frame[] = [];
  #frame: Frame = { isPreformatted: false, isStruck: false, spacing: "none" };

  constructor({ endings }: Links, marksHeadings: boolean) {
    this.#marksHeadings = marksHeadings;
    this.#endings = endings;
  }

  add(step: Step): void {
    if (step.box.appearance.removed) return;
    if (step.kind === "text") this.#text(step.text, step.box);
    else if (step.kind === "open") this.#open(step.box);
    else this.#close(step.box);
  }

  #open(box: Box): void {
    const { element, style } = box;
    const parent = this.#frame;
    const whiteSpace =
      style.get("white-space") ?? (/^(?:pre|xmp|textarea)$/.test(element.name) ? "pre" : undefined);
    const decoration =
      style.get("text-decoration") ?? (STRUCK.has(element.name) ? "line-through" : "");
    const ownShift = isLowered(box) ? LOWERED : undefined;
    const shift = isRaised(box) ? RAISED : ownShift;
    const spacing = spacingOf(box);
    const marks = marksAround(box);
    this.#parents.push(parent);
    this.#frame = {
      isPreformatted: whiteSpace ? /^(?:pre|break)/.test(whiteSpace) : parent.isPreformatted,
      isStruck: parent.isStruck || decoration.includes("line-through"),
      isFromRight: isDrawnFromRight(box) ?? parent.isFromRight,
      shift: shift ?? parent.shift,
      list: parent.list,
      table: parent.table,
      spacing: shift && spacing === "gap" ? "none" : spacing,
      closingMark: marks?.[1],
      onClose: undefined,
    };
    this.#space(this.#frame.spacing);
    if (marks) this.writer.write(marks[0]);
    this.#start(box);
  }

  #close(box: Box): void {
    const ending = this.#endings.get(box);
    if (this.#frame.closingMark) this.writer.write(this.#frame.closingMark);
    if (ending?.followsLabel) this.writer.append(ending.text);
    else if (ending) this.writer.write(ending.text);
    this.#space(this.#frame.spacing);
    this.#frame.onClose?.();
    this.#frame = this.#parents.pop() ?? this.#frame;
  }

  #text(source: string, box: Box): void {
    const { writer } = this;
    const { isStruck, shift, isPreformatted, isFromRight } = this.#frame;
    const text = isFromRight ? asReadFromRight(source) : source;
    if (!box.showsText) {
      writer.write(gapLeftBy(text, box));
      return;
    }
    if (!shift) writer.shift(undefined);
    writer.strike(isStruck, text);
    writer.shift(shift, text);
    if (isPreformatted) writer.writePreformatted(text);
    else writer.write(text);
  }

  #space(spacing: Spacing): void {
    if (spacing === "gap") this.writer.gap();
    else if (spacing === "line") this.writer.endLine();
    else if (spacing === "paragraph") this.writer.endParagraph();
  }

  #start(box: Box): void {
    const { element } = box;
    const { name } = element;
    if (name === "br") this.writer.lineBreak();
    else if (name === "hr") this.writer.endParagraph();
    else if (name === "img") this.#image(box);
    else if (name === "li") this.#mark(this.#frame.list?.markOf(box) ?? "- ");
    else if (isQuote(element)) this.#quote();
    else if (TABLE_PARTS.has(name)) this.#tablePart(element);
    else if (HEADINGS.has(name)) this.#heading(Number(name[1]));
    else if (LISTS.has(name)) this.#frame.list = new List(box, this.#frame.list);
  }

  #heading(level: number): void {
    // A heading that opens a list item keeps the item's bullet.
    if (this.#marksHeadings && this.writer.marker === "") this.#mark(`${"#".repeat(level)} `);
  }

  #mark(marker: string): void {
    const { writer } = this;
    writer.marker = marker;
    this.#frame.onClose = () => {
      writer.marker = "";
    };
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
      table.startCell(span(element, "colspan"), span(element, "rowspan"));
      frame.onClose = () => table.endCell();
    } else {
      table?.endRow();
    }
  }

  #image({ element, style, appearance }: Box): void {
    if (!showsImages(appearance) || isPixel(element, style)) return;
    this.hadImage = true;
    const description = describeImage(element);
    // A picture between two numbers keeps them apart even if it says nothing.
    if (description === "") this.writer.gap();
    else this.writer.write(` ${description} `);
  }
}
