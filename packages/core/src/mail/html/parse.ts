import { Tokenizer } from "htmlparser2";
import { BLOCKS, FORMATTING, HEADINGS, LISTS, TABLE_PARTS, VOID } from "./tags.ts";

export interface Element {
  name: string;
  attributes: ReadonlyMap<string, string>;
}

/** Receives balanced events: every `open` gets its `close`, innermost first. */
export interface Visitor {
  open(element: Element): void;
  close(): void;
  text(text: string): void;
  comment(text: string): void;
}

/** Bounds memory. Real mail nests a few dozen levels. */
const MAX_DEPTH = 200_000;
const MAX_MISNESTING = 16;
const STRAY = "stray-";
const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

/**
 * Closes elements where a browser would. htmlparser2's Parser takes time quadratic in depth, and
 * its guesses differ from a browser's, which decides how far a hidden element reaches.
 */
class OpenElements {
  readonly #stack: Element[] = [];
  /** Where each name, and each group of names, stands in the stack. */
  readonly #positions = new Map<string, number[]>();
  readonly #visitor: Visitor;

  constructor(visitor: Visitor) {
    this.#visitor = visitor;
  }

  get depth(): number {
    return this.#stack.length;
  }

  start(element: Element): void {
    const { name } = element;
    if (TABLE_PARTS.has(name) && name !== "table" && this.#last("table") < 0) {
      // Outside a table it makes no cell, but its background may be what sets off its text.
      this.#visitor.text(" ");
      this.end(name);
      this.start({ ...element, name: STRAY + name });
      return;
    }
    this.#closeImplied(name);
    // Style rules name the `tbody` that a browser supplies.
    if (name === "tr" && this.#last("#table") === this.#last("table")) {
      this.start({ name: "tbody", attributes: NO_ATTRIBUTES });
    }
    this.#visitor.open(element);
    if (VOID.has(name)) {
      this.#visitor.close();
      return;
    }
    for (const key of keysOf(name)) {
      const positions = this.#positions.get(key);
      if (positions) positions.push(this.#stack.length);
      else this.#positions.set(key, [this.#stack.length]);
    }
    this.#stack.push(element);
  }

  end(name: string): void {
    if (name === "br") this.start({ name, attributes: NO_ATTRIBUTES });
    else if (name === "table") this.closeFrom(this.#last(name));
    else if (TABLE_PARTS.has(name) && this.#last("table") < 0) this.end(STRAY + name);
    else if (TABLE_PARTS.has(name)) this.#closeInside(name, "table");
    else if (HEADINGS.has(name)) this.#closeInside("#heading", "#table");
    else if (BLOCKS.has(name)) this.#closeInside(name, "#table");
    else if (FORMATTING.has(name)) this.#closeFormatting(name);
    else if (name === "template") this.closeFrom(this.#last(name));
    else if (name !== "body" && name !== "html") this.#closeInside(name, "#block");
  }

  closeFrom(position: number): void {
    while (position >= 0 && this.#stack.length > position) {
      for (const key of keysOf(this.#stack.pop()?.name ?? "")) this.#positions.get(key)?.pop();
      this.#visitor.close();
    }
  }

  #closeImplied(name: string): void {
    if (name === "td" || name === "th") this.#closeChildrenOf("tr");
    else if (name === "tr") this.#closeInside("tr", "table");
    else if (TABLE_PARTS.has(name) && name !== "table") this.#closeChildrenOf("table");
    else if (name === "li") this.#closeInside("li", "#list");
    else if (name === "dd" || name === "dt") this.#closeInside("#definition", "#list");
    else if (name === "a" || name === "option") this.#closeInside(name, "#table");
    else if (name === "body") this.#closeInside("head", "#block");
    if (name === "td" || name === "th" || name === "tr") this.#closeInside("#cell", "table");
    if (BLOCKS.has(name)) this.#closeInside("p", "#table");
  }

  /** In `<b><p>one</b> two`, the bold ends and the paragraph goes on. */
  #closeFormatting(name: string): void {
    const position = this.#last(name);
    if (position <= this.#last("#table") || this.#stack.length - position > MAX_MISNESTING) return;
    const blocks = this.#stack.slice(position).filter((element) => BLOCKS.has(element.name));
    this.closeFrom(position);
    for (const block of blocks) this.start(block);
  }

  #closeChildrenOf(name: string): void {
    const position = this.#last(name);
    if (position >= this.#last("table")) this.closeFrom(position + 1);
  }

  #closeInside(key: string, boundary: string): void {
    const position = this.#last(key);
    if (position > this.#last(boundary)) this.closeFrom(position);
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
    if (name === "td" || name === "th") keys.push("#cell");
    if (name === "dd" || name === "dt") keys.push("#definition");
    return [name, keys];
  }),
);

function keysOf(name: string): string[] {
  return BLOCK_KEYS.get(name) ?? [name];
}

/** Walks a document in one pass, with no tree and no recursion, and tells if it reached the end. */
export function parseHtml(html: string, visitor: Visitor): boolean {
  const elements = new OpenElements(visitor);
  let name = "";
  let attributes: Map<string, string> | undefined;
  let attribute = "";
  let value = "";
  const start = (): void => {
    elements.start({ name, attributes: attributes ?? NO_ATTRIBUTES });
    if (elements.depth > MAX_DEPTH) tokenizer.pause();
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
        value = "";
      },
      onattribdata(from, to) {
        value += html.slice(from, to);
      },
      onattribentity(codePoint) {
        value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        attributes ??= new Map();
        if (!attributes.has(attribute)) attributes.set(attribute, value);
      },
      onopentagend: start,
      onselfclosingtag() {
        start();
        // HTML ignores the slash, but `<title/>` must not swallow the message.
        if (!BLOCKS.has(name) && !FORMATTING.has(name) && !VOID.has(name) && name !== "span") {
          elements.end(name);
        }
      },
      onclosetag: (from, to) => elements.end(html.slice(from, to).toLowerCase()),
      ontext: (from, to) => visitor.text(html.slice(from, to)),
      ontextentity: (codePoint) => visitor.text(String.fromCodePoint(codePoint)),
      oncomment: (from, to, offset) => visitor.comment(html.slice(from, to - offset)),
      oncdata: (from, to, offset) => visitor.comment(html.slice(from, to - offset)),
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  // Rules for the body apply even when its tag is left out.
  if (!/<body/i.test(html)) elements.start({ name: "body", attributes: NO_ATTRIBUTES });
  tokenizer.write(html);
  tokenizer.end();
  elements.closeFrom(0);
  return tokenizer.running;
}
