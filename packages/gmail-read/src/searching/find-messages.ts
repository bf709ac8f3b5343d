import { type Call, Failure, orFailure, withLocalDates } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Message, Unread } from "../model.ts";
import { isUnread, type ListingPage, pageOfListing } from "../paging/listing.ts";
import type { Pager } from "../paging/pager.ts";
import { messageRow } from "./message-row.ts";
import type { MessageRow } from "./schemas.ts";
import { withSlips } from "./slips.ts";

/** A whole message costs 60 quota units, so a page takes half of a minute's 6,000 at most. */
const LONGEST_PAGE = 50;

interface Context {
  mailbox: Pick<Mailbox, "searchMessages" | "readBody" | "getQuotable" | "listLabels">;
  call: Call;
  pager: Pager;
}

interface Wanted {
  query?: string;
  pageSize?: number;
  pageToken?: string;
  find?: string;
  includeBody?: boolean;
}

type Found = Omit<ListingPage<MessageRow>, "rows"> & { messages: MessageRow[] };

export async function findMessages(context: Context, wanted: Wanted): Promise<Found> {
  const { mailbox, pager } = context;
  const { query: given, pageSize, pageToken, find, includeBody = false } = wanted;
  const query = given && withLocalDates(given);
  const withBodies = includeBody || find !== undefined;

  const page = pageOfListing<MessageRow, MessageRow>(pager, {
    pageSize: pageSize && Math.min(pageSize, LONGEST_PAGE),
    pageToken,
    scope: ["messages", given],
    view: find ?? includeBody,
    reader: "get_message",
    async fetch(from) {
      const { items, nextPageToken } = await mailbox.searchMessages({ ...from, query }, withBodies);
      if (withBodies) return { items: await rowsWithText(items, find, context), nextPageToken };
      const rows = items.map((item) => (isUnread(item) ? item : messageRow(item, pager)));
      return { items: rows, nextPageToken };
    },
    toRow: (row) => row,
  });
  const { rows, ...rest } = await withSlips(page, { query, pageToken }, mailbox);
  return { messages: rows, ...rest };
}

async function rowsWithText(
  items: (Message | Unread)[],
  find: string | undefined,
  { mailbox, call, pager }: Context,
): Promise<(MessageRow | Unread)[]> {
  const { MatchReader } = await import("./match-reader.ts");
  const reader = new MatchReader(mailbox, call, find);
  const rows: (MessageRow | Unread)[] = [];
  for (const item of items) {
    if (isUnread(item)) {
      rows.push(item);
      continue;
    }
    const content = await orFailure(reader.read(item));
    rows.push(
      content instanceof Failure
        ? { id: item.id, failure: content }
        : messageRow(item, pager, { content, isPassages: find !== undefined }),
    );
  }
  return rows;
}
