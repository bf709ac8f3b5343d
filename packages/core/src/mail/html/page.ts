import { type Pace, piecesOf } from "../pace.ts";
import { stripInvisible } from "../parse/invisible.ts";
import { inSymbolFont } from "../parse/symbol-fonts.ts";
import { type Layout, layoutOf, overlaps } from "./boxes.ts";
import { shownChildren } from "./controls.ts";
import type { Variables } from "./css/cascade.ts";
import type { Colour } from "./css/colour.ts";
import type { Style } from "./css/declarations.ts";
import { Stylesheet } from "./css/stylesheet.ts";
import { isPixel } from "./images.ts";
import { parseHtml } from "./parse.ts";
import { NOT_PROSE } from "./tags.ts";
import { type Element, END, isElement, type Node, walk } from "./tree.ts";
import { type Appearance, Appearances, ownBackground, PAGE, showsText } from "./visibility.ts";

/** An element as it is shown. */
export interface Box {
  element: Element;
  parent: Box | undefined;
  style: Style;
  variables: Variables;
  layout: Layout;
  appearance: Appearance;
  showsText: boolean;
  /** One of its children paints a background that may lie under the others. */
  hasLooseBackdrop: boolean;
}

/** Every `open` has its `close`. A text's box is the one that holds it. */
export type Step = { kind: "open" | "close"; box: Box } | { kind: "text"; box: Box; text: string };

/** A document with its styles applied, from which both its text and its forward are written. */
export interface Page {
  steps: Step[];
  /** Characters that can spell a message unseen were taken out of the text. */
  hadHiddenCharacters: boolean;
  /** The style rules were too many to apply, so hidden text may pass for visible. */
  skippedStyles: boolean;
  /** It stops at a limit on its markup. */
  isCut: boolean;
}

const NOTHING: ReadonlyMap<string, string> = new Map();
const MAX_BACKDROPS = 32;
const PRINTABLE_ASCII = /^[ -~\t\r\n]*$/;

/** HTML 4 has a table's footer written before its rows, and shown after them. */
function footerLast(children: Node[]): Node[] {
  const footer = children.find((child) => isElement(child) && child.name === "tfoot");
  return footer ? [...children.filter((child) => child !== footer), footer] : children;
}

function proseIn(element: Element): Node[] {
  if (NOT_PROSE.has(element.name)) return [];
  if (element.name === "table") return footerLast(element.children);
  const children = shownChildren(element);
  // The parser cuts long text into pieces, but a control's value comes whole.
  return children === element.children ? children : [...piecesOf(children.join(""))];
}

class PageBuilder implements Page {
  readonly steps: Step[] = [];
  hadHiddenCharacters = false;
  isCut = false;
  readonly #styles: Stylesheet;
  /** The different backgrounds of the page, by their channels. */
  readonly #backdrops = new Map<string, Colour | undefined>();
  #box: Box | undefined;

  constructor(styles: Stylesheet) {
    this.#styles = styles;
  }

  get skippedStyles(): boolean {
    return this.#styles.skippedRules;
  }

  add(node: Node | typeof END): void {
    if (this.isCut) return;
    if (node === END) this.#close();
    else if (isElement(node)) this.#open(node);
    else this.#text(node);
  }

  /** What lies behind a text can come later in the document, so this waits for all the styles. */
  async settle(pace: Pace): Promise<void> {
    while (this.#box) this.#close();
    const appearances = new Appearances();
    const backdrops = [...this.#backdrops.values()];
    await pace.each(this.steps, ({ kind, box }) => {
      if (kind !== "open") return;
      const inherited = box.parent?.appearance ?? PAGE;
      box.appearance = appearances.of(box.element, box.style, box.layout, inherited);
      if (box.hasLooseBackdrop) box.appearance = { ...box.appearance, adrift: true };
      box.showsText = showsText(box.appearance, backdrops);
    });
    await pace.each(this.steps, (step) => {
      const font = step.box.appearance.symbolFont;
      if (font && step.kind === "text") step.text = inSymbolFont(step.text, font);
    });
  }

  #open(element: Element): void {
    const parent = this.#box;
    const cascaded = this.#styles.styleOf(element, parent?.variables ?? NOTHING);
    if (!cascaded) {
      this.isCut = true;
      return;
    }
    const { style, variables } = cascaded;
    const layout = layoutOf(element, style, parent?.style ?? NOTHING);
    this.#box = {
      element,
      parent,
      style,
      variables,
      layout,
      appearance: PAGE,
      showsText: true,
      hasLooseBackdrop: false,
    };
    this.steps.push({ kind: "open", box: this.#box });
    if (layout !== "none") this.#noteBackdrop(this.#box);
  }

  #noteBackdrop({ element, style, layout, parent }: Box): void {
    if (style.size === 0 && element.attributes.size === 0) return;
    const isPicture = ["img", "svg", "video"].includes(element.name) && !isPixel(element, style);
    const backdrop = isPicture ? undefined : ownBackground(element, style);
    if (backdrop?.[3] === 0) return;
    if (this.#backdrops.size < MAX_BACKDROPS) this.#backdrops.set(String(backdrop), backdrop);
    if (parent && (element.name === "col" || overlaps(style, layout)))
      parent.hasLooseBackdrop = true;
  }

  #text(source: string): void {
    if (!this.#box) return;
    const visible = PRINTABLE_ASCII.test(source) ? undefined : stripInvisible(source);
    this.hadHiddenCharacters ||= visible?.hadHiddenText === true;
    this.steps.push({ kind: "text", box: this.#box, text: visible?.text ?? source });
  }

  #close(): void {
    if (this.#box) this.steps.push({ kind: "close", box: this.#box });
    this.#box = this.#box?.parent;
  }
}

/** Nothing is fetched. */
export async function readPage(html: string, pace: Pace): Promise<Page> {
  const document = await parseHtml(html, pace);
  const page = new PageBuilder(await Stylesheet.of(document, pace));
  await pace.each(walk(document.root, proseIn), (node) => page.add(node));
  await page.settle(pace);
  page.isCut ||= document.isCut;
  return page;
}
