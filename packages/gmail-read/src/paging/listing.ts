import { Failure, joinNotes, localTime, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Omission, Page, Search, Unread } from "../model.ts";
import type { Pager } from "./pager.ts";
import type { LISTING_OUTPUT } from "./schemas.ts";
import type { Keep } from "./shelf.ts";
import { Offset, tokenKind } from "./token.ts";

/** Each row costs quota, so the default is modest. */
const USUAL_PAGE_SIZE = 10;
const LONGEST_PAGE = 100;
/** Google tells its time to the second, and a reply takes a moment to arrive. */
const CLOCK_NOISE_MS = 1500;

const ListingToken = tokenKind({
  googleToken: v.optional(v.string()),
  // Only inside a page of Google's that did not fit: its size, and the last row shown.
  pageSize: v.optional(Offset),
  lastShown: v.optional(v.string()),
  // Every page has the first one's, so that any page's is safe for a change to the rows of all.
  asOf: v.optional(Offset),
});

interface Listing<Item, Row> {
  /** The tool and the arguments that decide what matches. */
  scope: unknown;
  /** An argument that changes what is fetched of each item, and may differ from page to page. */
  view?: unknown;
  pageSize?: number;
  pageToken?: string;
  fetch(page: Omit<Search, "query">): Promise<Page<Item>>;
  /** Undefined leaves the item out. */
  toRow(item: Item, page: Page<Item>): Row | undefined;
  /** Whether the result says whose mail this is, and as of when. */
  isStamped?: boolean;
  /** A note for as long as more pages follow. */
  whenMore?: string;
  /** The tool that reads one item, for those that failed. */
  reader: string;
}

export type ListingPage<Row> = { rows: Row[]; account?: string; asOf?: string } & v.InferInput<
  v.ObjectSchema<typeof LISTING_OUTPUT, undefined>
>;

/** One page of a search within the budget, saying what failed and what was withheld. */
export function pageOfListing<Item extends { id: string }, Row extends { id: string }>(
  pager: Pager,
  listing: Listing<Item, Row>,
): Promise<ListingPage<Row>> {
  // A page of Google's that was shown whole has no rest to keep.
  const isCut = (next: string): boolean =>
    ListingToken.read(listing.scope, next).lastShown !== undefined;
  return pager.resume(
    listing.scope,
    listing.pageToken,
    (keep) => cutPage(pager, listing, keep),
    isCut,
  );
}

async function cutPage<Item extends { id: string }, Row extends { id: string }>(
  pager: Pager,
  listing: Listing<Item, Row>,
  keep: Keep,
): Promise<ListingPage<Row>> {
  const { scope } = listing;
  const asked = Math.min(Math.max(listing.pageSize ?? USUAL_PAGE_SIZE, 1), LONGEST_PAGE);
  const {
    googleToken,
    pageSize = asked,
    lastShown,
    asOf: firstLook,
  } = listing.pageToken ? ListingToken.read(scope, listing.pageToken) : {};
  const unshown = ({ items }: Page<Item>): (Item | Unread)[] =>
    items.slice(items.findIndex(({ id }) => id === lastShown) + 1);
  const startedAt = Date.now();
  const page = await keep(
    JSON.stringify([googleToken, pageSize, listing.view]),
    () => listing.fetch({ pageSize, pageToken: googleToken }),
    (kept) => lastShown !== undefined && !unshown(kept).some(mayYetBeRead),
  );
  const items = unshown(page);
  const asOf = listing.isStamped ? (firstLook ?? byGooglesClock(startedAt, page)) : undefined;
  const stamp = asOf ? { account: page.ownAddresses?.[0], asOf: localTime(new Date(asOf)) } : {};
  const { retryAfterSeconds, failed } = failuresOf(items.filter(isUnread), items.length);

  const omitted = lastShown ? undefined : unlessEmpty(page.omitted);
  const notes = [omissionNote(omitted), page.nextPageToken && listing.whenMore];
  if (failed) {
    notes.push(
      `Those in failed were not read: repeat this call, or use ${listing.reader} on each.`,
    );
  }
  const tokens = [googleToken, page.nextPageToken].map((each) =>
    ListingToken.write(scope, { googleToken: each, asOf }),
  );
  const entries = items.map((item) =>
    isUnread(item)
      ? { failed: { id: item.id, category: item.failure.category } }
      : { row: listing.toRow(item, page) },
  );
  const shown = pager.fitPage(entries, { notes, omitted, tokens, stamp });
  const isCut = shown.length < entries.length;
  if (isCut) notes.push("Cut to fit; nextPageToken has the rest.");
  const next = isCut
    ? { googleToken, pageSize, lastShown: items[shown.length - 1]?.id }
    : page.nextPageToken && { googleToken: page.nextPageToken };

  return {
    ...stamp,
    rows: shown.flatMap(({ row }) => row ?? []),
    nextPageToken: next ? ListingToken.write(scope, { ...next, asOf }) : undefined,
    failed: unlessEmpty(shown.flatMap(({ failed }) => failed ?? [])),
    omitted,
    retryAfterSeconds,
    note: joinNotes(notes),
  };
}

/** Gmail dates mail by its own clock, so a time from a clock that is wrong would misjudge what is new. */
function byGooglesClock(time: number, { clockOffsetMs = 0 }: Page<unknown>): number {
  return Math.abs(clockOffsetMs) > CLOCK_NOISE_MS ? time + clockOffsetMs : time;
}

export function omissionNote(omitted: Omission[] = []): string {
  if (omitted.length === 0) return "";
  const needsApproval = omitted.some(({ reason }) => reason === "DATA_PROTECTION_POLICY");
  const cause =
    " DATA_PROTECTION_POLICY can mean mail that needs approval, which this client cannot ask for.";
  return `Google withheld at least the mail in omitted; the person can see it in Gmail.${needsApproval ? cause : ""}`;
}

/** What a result says of the items that were not read. If none of `total` was, the call fails. */
export function failuresOf(
  unread: Unread[],
  total: number,
): Pick<ListingPage<never>, "failed" | "retryAfterSeconds"> {
  const wholeFailure = unread.find(mayYetBeRead)?.failure;
  if (wholeFailure && unread.length === total) throw wholeFailure;
  const waits = unread.flatMap(({ failure }) => failure.details.retryAfterSeconds ?? []);
  return {
    failed: unlessEmpty(unread.map(({ id, failure }) => ({ id, category: failure.category }))),
    retryAfterSeconds: waits.length > 0 ? Math.max(...waits) : undefined,
  };
}

/** Whether an item failed in a way that another try might mend. */
export function mayYetBeRead(item: object): boolean {
  return isUnread(item) && item.failure.category !== "not_found";
}

export function isUnread(item: object): item is Unread {
  return "failure" in item && item.failure instanceof Failure;
}
