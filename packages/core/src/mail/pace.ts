import type { Call } from "../base/call.ts";

const TURN_MS = 20;
/** Reading the clock costs more than most items do. */
const ITEMS_PER_LOOK = 8;

/** Shares the thread during a long conversion, and stops it when its call is over. */
export class Pace {
  readonly #call: Pick<Call, "yieldToOthers"> | undefined;
  #turnEnds = performance.now() + TURN_MS;
  #items = 0;

  constructor(call?: Pick<Call, "yieldToOthers">) {
    this.#call = call;
  }

  /** Other work runs only between items, so each must be quick. */
  async each<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
    for (const item of items) {
      visit(item);
      if (++this.#items % ITEMS_PER_LOOK > 0 || performance.now() < this.#turnEnds) continue;
      await this.#call?.yieldToOthers();
      this.#turnEnds = performance.now() + TURN_MS;
    }
  }
}

const PIECE_LENGTH = 32_768;

/** A long text in pieces that end after whitespace if they can, and never inside a character. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    let end = start + PIECE_LENGTH;
    const space = text.slice(end, end + PIECE_LENGTH).search(/\s\S/);
    if (space >= 0) end += space + 1;
    else if (/[\udc00-\udfff]/.test(text.charAt(end))) end++;
    yield text.slice(start, end);
    start = end;
  }
}
