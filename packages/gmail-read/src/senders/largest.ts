import {
  type Call,
  Failure,
  joinNotes,
  narrowSearch,
  orFailure,
  withLocalDates,
} from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Pager } from "../paging/pager.ts";
import { slipsInQuery } from "../searching/slips.ts";
import { headline, shortText } from "../view/message-view.ts";
import { Census, type CensusMailbox, MOST_MESSAGES } from "./census.ts";
import { type Sender, Tally } from "./tally.ts";

const NOTES = {
  more: "Over 10,000 match, and only the newest 10,000 were looked at.",
  uncounted:
    "The senders of the uncounted messages are not known, so a count may be too low, and a sender that is not listed may have as many. Narrow the query to count them.",
  loose: "A count may include mail from a longer address that holds the listed one.",
  cut: "Cut to fit. Leave these senders out with -from: to see the next.",
};

interface SenderRow {
  address: string;
  name?: string;
  count: number;
  unsubscribe?: string;
  unsubscribeMessageId?: string;
}

interface Largest {
  senders: SenderRow[];
  total: number;
  uncounted: number;
  more?: boolean;
  retryAfterSeconds?: number;
  note?: string;
}

interface Context {
  mailbox: CensusMailbox & Pick<Mailbox, "listLabels">;
  call: Call;
  pager: Pager;
}

export async function largestSenders(
  { mailbox, call, pager }: Context,
  given: string,
  top: number,
): Promise<Largest> {
  // Terms will be added to it, so one that could swallow them is refused before anything is spent.
  const query = narrowSearch(withLocalDates(given), "").trim();
  const ids = await mailbox.findMessageIds(query, MOST_MESSAGES);
  const slips = await slipsInQuery(query, { isEmpty: ids.length === 0 }, mailbox);
  const tally = new Tally(ids.slice(0, MOST_MESSAGES));
  const census = new Census({ mailbox, call, query, tally, top });
  const outcome = await orFailure(census.take());
  const failure = outcome instanceof Failure ? outcome : undefined;
  const senders = tally.senders();
  if (failure && senders.length === 0) throw failure;

  const total = tally.ids.length;
  const uncounted = senders.reduce((rest, { count }) => rest - count, total);
  const more = ids.length > total || undefined;
  const notes = [
    slips,
    more && NOTES.more,
    failure && `The count stopped early (${failure.category}).`,
    uncounted > 0 && NOTES.uncounted,
    census.isLoose && NOTES.loose,
  ];
  const head = { total, uncounted, more, retryAfterSeconds: failure?.details.retryAfterSeconds };
  const rows = senders.slice(0, top).map((sender) => senderRow(sender, pager));
  const shown = pager.fitPage(rows, [head, notes]);
  if (shown.length < rows.length) notes.push(NOTES.cut);
  return { senders: shown, ...head, note: joinNotes(notes) };
}

function senderRow({ address, count, newest, messages }: Sender, pager: Pager): SenderRow {
  const { sender = address, senderName } = headline(newest);
  const unsubscribe = messages.find((message) => message.unsubscribe)?.unsubscribe;
  return {
    address: sender,
    name: senderName,
    count,
    unsubscribe: shortText(unsubscribe, pager.fieldChars),
    unsubscribeMessageId: messages.find((message) => message.unsubscribeMailto)?.id,
  };
}
