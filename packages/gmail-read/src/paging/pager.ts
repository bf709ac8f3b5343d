import { Failure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { fitItems, fitText, jsonSize } from "./fit.ts";
import { type Keep, Shelf } from "./shelf.ts";
import { Offset, tokenKind } from "./token.ts";

/** Room for the keys, token and note that a partial result gains. */
const PAGING_ROOM = 400;
const LEAST_TEXT = 100;
const STALE = ["not_found", "rejected"];

const StartToken = tokenKind({ start: Offset, extent: v.optional(Offset) });

/** The pages of one list or one text, from where a token left off. */
interface Pages {
  /** What the first page gave `text` as its `extent`. */
  extent: number | undefined;
  list<T>(all: T[]): { items: T[]; nextPageToken?: string };
  /** `extent` is how much of its source `all` holds, where a second read might hold more or less. */
  text(
    all: string,
    beside: object,
    extent?: number,
  ): { text: string; nextPageToken?: string; note?: string };
}

/**
 * Owns the result budget. A tool says what it would like to show and what must stand `beside` that,
 * and is told how much fits.
 */
export class Pager {
  /** The most that one field may take, where it cannot go on to another page. */
  readonly fieldChars: number;
  readonly shelf = new Shelf();
  readonly #budget: number;

  constructor(maxResultChars: number) {
    this.#budget = maxResultChars;
    this.fieldChars = maxResultChars / 10;
  }

  /** What is left of a page that also needs a token and a note. */
  room(beside?: object): number {
    return this.#budget - PAGING_ROOM - (beside ? jsonSize(beside) : 0);
  }

  /** The leading items that fit in a result that has no next page. */
  fit<T>(items: T[], beside: object): T[] {
    return fitItems(items, this.#budget - jsonSize(beside));
  }

  /** The leading items that fit on a page: at least one, or paging would never move on. */
  fitPage<T>(items: T[], beside?: object): T[] {
    return items.slice(0, Math.max(1, fitItems(items, this.room(beside)).length));
  }

  fitField<T>(items: T[]): T[] {
    return fitItems(items, this.fieldChars);
  }

  /**
   * Makes one page of the result that `key` names. What `makePage` loads through `keep` waits for
   * the next page, if there is one, so that paging through a result fetches it once.
   */
  async resume<Page extends object & { nextPageToken?: string }>(
    key: unknown,
    pageToken: string | undefined,
    makePage: (keep: Keep) => Promise<Page>,
    needsWhatWasKept: (nextPageToken: string) => boolean = () => true,
  ): Promise<Page> {
    const loan = this.shelf.borrow(JSON.stringify(key), !pageToken);
    try {
      const page = await makePage(loan.keep);
      if (page.nextPageToken && needsWhatWasKept(page.nextPageToken)) loan.giveBack();
      return page;
    } catch (error) {
      // The id of a body that Gmail stores apart can expire while its message waits.
      const mayBeStale = error instanceof Failure && STALE.includes(error.category);
      if (!(loan.isFromShelf && mayBeStale)) throw error;
      return this.resume(key, undefined, makePage, needsWhatWasKept);
    }
  }

  /** A bad token is refused here, before anything is fetched for it. */
  open(scope: unknown, pageToken: string | undefined): Pages {
    const from = pageToken ? StartToken.read(scope, pageToken) : undefined;
    const start = from?.start ?? 0;
    const tokenAfter = (shown: number, extent?: number): string =>
      StartToken.write(scope, { start: start + shown, extent });
    return {
      extent: from?.extent,
      list: (all) => {
        const rest = all.slice(start);
        const items = this.fitPage(rest);
        return {
          items,
          nextPageToken: items.length < rest.length ? tokenAfter(items.length) : undefined,
        };
      },
      text: (all, beside, extent) => {
        const rest = all.slice(start);
        const text = fitText(rest, Math.max(LEAST_TEXT, this.room(beside))).toWellFormed();
        if (text.length === rest.length) return { text };
        const note = `Partial: ${rest.length - text.length} more characters follow with nextPageToken.`;
        return { text, nextPageToken: tokenAfter(text.length, extent), note };
      },
    };
  }
}
