import { Tokenizer } from "htmlparser2";
import { type Pace, piecesOf } from "../pace.ts";
import {
  BLOCKS,
  FORMATTING,
  HEADINGS,
  LISTS,
  METADATA,
  NOT_PROSE,
  STRAY,
  TABLE_PARTS,
  tags,
  VOID,
} from "./tags.ts";
import { addBefore, addElement, type Element, NO_ATTRIBUTES } from "./tree.ts";

export interface Document {
  root: Element;
  styleElements: Element[];
  /** It has no doctype, so browsers match its classes in any letter case. */
  isQuirky: boolean;
  /** It stops where it reached the limit on tags and attributes. */
  isCut: boolean;
}

/** Tags and attributes together. It bounds memory; a long newsletter has a few thousand. */
const MAX_MARKUP = 300_000;
const MAX_MISNESTING = 16;
const MAX_INTERRUPTED = 4;
const ROW_HOLDERS = tags("table thead tbody tfoot tr");

/**
 * Closes elements where a browser would. htmlparser2's Parser takes time quadratic in depth, and
 * its guesses differ from a browser's, which decides how far a hidden element reaches.
 */
class TreeBuilder {
  readonly root = addElement(undefined, "html");
  readonly styleElements: Element[] = [];
  size = 0;
  readonly #head = addElement(this.root, "head");
  readonly #body = addElement(this.root, "body");
  readonly #stack: Element[] = [];
  /** Where each name, and each group of names, stands in the stack. */
  readonly #positions = new Map<string, number[]>();
  /** Formatting elements that ended with a block around them, outermost first. */
  #interrupted: Element[] = [];

  get #top(): Element {
    return this.#stack.at(-1) ?? this.#body;
  }

  /** The table that is open outside any cell. Browsers move what stands there to before it. */
  get #bareTable(): Element | undefined {
    return ROW_HOLDERS.has(this.#top.name) ? this.#stack[this.#last("table")] : undefined;
  }

  text(text: string): void {
    const isBlank = !/[^ \t\r\n]/.test(text);
    if (!isBlank && !NOT_PROSE.has(this.#top.name)) this.#resumeFormatting();
    const table = this.#bareTable;
    if (table) {
      this.size += isBlank ? 0 : 1;
      if (!isBlank) addBefore(table, text);
      return;
    }
    const { children } = this.#top;
    // End tags that close nothing can part a text into any number of nodes.
    if (typeof children.at(-1) === "string") this.size++;
    if (children.length > 0 || this.#stack.length > 0 || !isBlank) children.push(text);
  }

  start(name: string, attributes = NO_ATTRIBUTES): void {
    // A later `body` is that of a quoted mail, whose colours are not those of the words above it.
    if (name === "html" || (name === "body" && this.#body.children.length === 0)) {
      const element = name === "html" ? this.root : this.#body;
      this.size += element.attributes.size;
      element.attributes = new Map([...attributes, ...element.attributes]);
    } else if (TABLE_PARTS.has(name) && name !== "table" && this.#last("table") < 0) {
      // Outside a table it makes no cell, but its background may be what sets off its text.
      this.text(" ");
      this.end(name);
      this.#open(STRAY + name, attributes);
    } else if (name !== "head" && name !== "colgroup") {
      this.#closeImplied(name);
      this.#openImplied(name);
      if (!BLOCKS.has(name) && !METADATA.has(name)) this.#resumeFormatting();
      this.#open(name, attributes);
      // Formatting does not reach into a cell.
      if (TABLE_PARTS.has(name)) this.#interrupted = [];
    }
  }

  #open(name: string, attributes = NO_ATTRIBUTES): void {
    const isInHead = METADATA.has(name) && this.#body.children.length === 0;
    const isInPlace = TABLE_PARTS.has(name) || name === "col" || METADATA.has(name);
    const table = isInPlace ? undefined : this.#bareTable;
    const parent = isInHead ? this.#head : this.#top;
    const element = addElement(table ? undefined : parent, name, attributes);
    if (table) addBefore(table, element);
    this.size++;
    if (name === "style" && this.#last("template") < 0) this.styleElements.push(element);
    if (VOID.has(name)) return;
    for (const key of keysOf(name)) {
      const positions = this.#positions.get(key);
      if (positions) positions.push(this.#stack.length);
      else this.#positions.set(key, [this.#stack.length]);
    }
    this.#stack.push(element);
  }

  /** In `<p><b>one<p>two`, both are bold. */
  #resumeFormatting(): void {
    for (const { name, attributes } of this.#interrupted.splice(0)) this.#open(name, attributes);
  }

  /** Style rules name the `tbody` and `tr` that a browser supplies. */
  #openImplied(name: string): void {
    const isCell = name === "td" || name === "th";
    if ((isCell || name === "tr") && this.#top.name === "table") this.#open("tbody");
    if (isCell && this.#top.name !== "tr") this.#open("tr");
  }

  end(name: string): void {
    if (name === "br") this.start(name);
    else if (name === "table") this.#closeFrom(this.#last(name));
    else if (TABLE_PARTS.has(name) && this.#last("table") < 0) this.end(STRAY + name);
    else if (TABLE_PARTS.has(name)) this.#closeInside(name, "table");
    else if (HEADINGS.has(name)) this.#closeInside("#heading", "#table");
    else if (BLOCKS.has(name)) this.#closeInside(name, "#table");
    else if (FORMATTING.has(name)) this.#closeFormatting(name);
    else if (name === "template") this.#closeFrom(this.#last(name));
    else this.#closeInside(name, "#block");
  }

  #closeFrom(position: number): void {
    while (position >= 0 && this.#stack.length > position) {
      const element = this.#top;
      this.#stack.pop();
      for (const key of keysOf(element.name)) this.#positions.get(key)?.pop();
      const isInterrupted = FORMATTING.has(element.name) && this.#stack.length > position;
      if (TABLE_PARTS.has(element.name)) this.#interrupted = [];
      else if (isInterrupted && this.#interrupted.length < MAX_INTERRUPTED) {
        this.#interrupted.unshift(element);
      }
    }
  }

  #closeImplied(name: string): void {
    if (name === "td" || name === "th") this.#closeChildrenOf("tr", "#rows", "table");
    else if (name === "tr") this.#closeChildrenOf("#rows", "table");
    else if (TABLE_PARTS.has(name) && name !== "table") this.#closeChildrenOf("table");
    else if (name === "table") this.#closeBareTable();
    else if (name === "li") this.#closeInside("li", "#list");
    else if (name === "dd" || name === "dt") this.#closeInside("#definition", "#list");
    else if (name === "a" || name === "option") this.#closeInside(name, "#table");
    else if (name === "optgroup") this.#closeChildrenOf("select");
    if (name === "a") this.#interrupted = this.#interrupted.filter((each) => each.name !== name);
    if (BLOCKS.has(name)) this.#closeInside("p", "#table");
    if (HEADINGS.has(name) && HEADINGS.has(this.#top.name)) this.end(name);
  }

  /** A table can begin only in a cell, so one that begins between cells ends the table before. */
  #closeBareTable(): void {
    if (ROW_HOLDERS.has(this.#stack[this.#last("#table")]?.name ?? "")) this.end("table");
  }

  /** In `<b><p>one</b> two`, the bold ends and the paragraph goes on. */
  #closeFormatting(name: string): void {
    const interrupted = this.#interrupted.findLastIndex((element) => element.name === name);
    if (interrupted >= 0) {
      this.#interrupted.splice(interrupted, 1);
      return;
    }
    const position = this.#last(name);
    if (position <= this.#last("#table") || this.#stack.length - position > MAX_MISNESTING) return;
    const blocks = this.#stack.slice(position).filter((element) => BLOCKS.has(element.name));
    this.#closeFrom(position);
    for (const block of blocks) this.start(block.name, block.attributes);
  }

  #closeChildrenOf(...keys: string[]): void {
    const position = Math.max(...keys.map((key) => this.#last(key)));
    if (position >= 0 && position >= this.#last("table")) this.#closeFrom(position + 1);
  }

  #closeInside(key: string, boundary: string): void {
    const position = this.#last(key);
    if (position > this.#last(boundary)) this.#closeFrom(position);
  }

  #last(key: string): number {
    return this.#positions.get(key)?.at(-1) ?? -1;
  }
}

const BLOCK_KEYS = new Map(
  [...BLOCKS].map((name) => {
    const keys = [name, "#block"];
    if (TABLE_PARTS.has(name)) keys.push("#table");
    if (TABLE_PARTS.has(name) || LISTS.has(name) || name === "dl") keys.push("#list");
    if (HEADINGS.has(name)) keys.push("#heading");
    if (name === "thead" || name === "tbody" || name === "tfoot") keys.push("#rows");
    if (name === "dd" || name === "dt") keys.push("#definition");
    return [name, keys];
  }),
);

function keysOf(name: string): string[] {
  return BLOCK_KEYS.get(name) ?? [name];
}

/** Reads a document into a tree, without its comments. */
export async function parseHtml(html: string, pace: Pace): Promise<Document> {
  const tree = new TreeBuilder();
  let name = "";
  let attributes: Map<string, string> | undefined;
  let attribute = "";
  let value: string[] = [];
  let text: string[] = [];
  const endText = (): void => {
    if (text.length === 0) return;
    tree.text(text.join(""));
    text = [];
  };
  const checkSize = (): void => {
    if (tree.size > MAX_MARKUP) tokenizer.pause();
  };
  const start = (): void => {
    endText();
    tree.start(name, attributes);
    checkSize();
  };
  const ignore = (): void => {};
  const tokenizer: Tokenizer = new Tokenizer(
    { recognizeSelfClosing: true },
    {
      onopentagname(from, to) {
        name = html.slice(from, to).toLowerCase();
        attributes = undefined;
      },
      onattribname(from, to) {
        attribute = html.slice(from, to).toLowerCase();
        value = [];
      },
      onattribdata: (from, to) => value.push(html.slice(from, to)),
      onattribentity: (codePoint) => value.push(String.fromCodePoint(codePoint)),
      onattribend() {
        attributes ??= new Map();
        if (!attributes.has(attribute)) attributes.set(attribute, value.join(""));
        tree.size++;
        checkSize();
      },
      onopentagend: start,
      onselfclosingtag() {
        start();
        // HTML ignores the slash, but `<title/>` must not swallow the message.
        if (!BLOCKS.has(name) && !FORMATTING.has(name) && !VOID.has(name) && name !== "span") {
          tree.end(name);
        }
      },
      onclosetag(from, to) {
        endText();
        tree.end(html.slice(from, to).toLowerCase());
        checkSize();
      },
      ontext: (from, to) => text.push(html.slice(from, to)),
      ontextentity: (codePoint) => text.push(String.fromCodePoint(codePoint)),
      oncomment: ignore,
      oncdata: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  await pace.each(piecesOf(html), (piece) => {
    if (tokenizer.running) tokenizer.write(piece);
    endText();
  });
  tokenizer.end();
  endText();
  const { root, styleElements } = tree;
  const isQuirky = !/<!doctype/i.test(html.slice(0, 1000));
  return { root, styleElements, isQuirky, isCut: !tokenizer.running };
}
