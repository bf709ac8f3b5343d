import { namesSpamOrTrash, withLocalDates } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { ThreadSearch, ThreadSummary } from "../model.ts";
import { type ListingPage, pageOfListing } from "../paging/listing.ts";
import type { Pager } from "../paging/pager.ts";
import type { ThreadRow } from "./schemas.ts";
import { withSlips } from "./slips.ts";
import { threadRow } from "./thread-row.ts";

interface Wanted extends Partial<ThreadSearch> {
  show: ThreadSearch["show"];
  withWords: boolean;
  waitingOn?: "me" | "them";
}

type Found = Omit<ListingPage<ThreadRow>, "rows"> & { threads: ThreadRow[] };

const MORE_TO_CHECK =
  "Older conversations were not checked for waitingOn; nextPageToken goes on to them.";

export async function findThreads(
  mailbox: Pick<Mailbox, "searchThreads" | "listLabels"> & Partial<Pick<Mailbox, "ownAddresses">>,
  pager: Pager,
  wanted: Wanted,
): Promise<Found> {
  const { query: given, waitingOn, withWords, pageSize, pageToken } = wanted;
  // Only a conversation in which the owner wrote can wait on others. A given query is not narrowed
  // so, since Gmail wants all of its terms in one message.
  const query = given ? withLocalDates(given) : waitingOn === "them" ? "in:sent" : undefined;
  const includeTrash = wanted.includeTrash || namesSpamOrTrash(given ?? "");
  const show = waitingOn ? "newest" : wanted.show;
  const isPartial = show === "newestMatch";

  const page = pageOfListing(pager, {
    pageSize,
    pageToken,
    scope: ["threads", given, includeTrash, waitingOn],
    view: show,
    reader: "get_thread",
    async fetch(from) {
      const [found, ownAddresses] = await Promise.all([
        mailbox.searchThreads({ ...from, query, includeTrash, show }),
        mailbox.ownAddresses?.(),
      ]);
      return { ownAddresses, ...found };
    },
    isStamped: true,
    toRow(thread: ThreadSummary, { ownAddresses }) {
      const row = threadRow(thread, { pager, withWords, ownAddresses, isPartial });
      if (waitingOn && row.waitingOn !== waitingOn) return undefined;
      return wanted.show === "none" ? { id: row.id } : row;
    },
    whenMore: waitingOn && MORE_TO_CHECK,
  });

  const { rows, account, asOf, ...rest } = await withSlips(page, { query, pageToken }, mailbox);
  return { account, asOf, threads: rows, ...rest };
}
