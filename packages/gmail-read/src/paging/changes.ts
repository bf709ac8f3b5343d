import { type Call, Failure, invalidInput, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import type { Change, Label } from "../model.ts";
import { headline, snippetText, subjectText } from "../view/message-view.ts";
import type { Pager } from "./pager.ts";
import { Offset, tokenKind } from "./token.ts";

/**
 * Programs store cursors, so these fields and their order are a stored format. They count all of
 * history, and Gmail is never asked to filter it, so a cursor means the same under any filter.
 */
const Cursor = tokenKind(
  {
    // The last history record that was passed whole, and how many changes after it were too.
    since: v.pipe(v.string(), v.digits()),
    skip: Offset,
  },
  "cursor",
);
type Position = ReturnType<typeof Cursor.read>;

/** A page of up to 500 records costs 3 quota units. */
const MOST_PAGES = 100;
/** Each costs 20 quota units. */
const MOST_SUMMARIES = 100;
/** Stands in for a summary, so that few are read which then do not fit. */
const USUAL_SUMMARY = { snippet: " ".repeat(120) };

interface Context {
  mailbox: Pick<Mailbox, "listHistory" | "getProfile" | "listLabels" | "peekMessages">;
  call: Call;
  pager: Pager;
}

interface Wanted {
  cursor?: string;
  types?: Change["type"][];
  label?: string;
  summary?: boolean;
}

interface ChangeRow extends Omit<Change, "labels"> {
  labels?: string[];
  sender?: string;
  subject?: string;
  snippet?: string;
}

/** A stretch of history: the wanted changes in it, and where it ends. */
interface Stretch {
  found: { row: ChangeRow; after: Position }[];
  end: Position;
  hasMore: boolean;
}

export async function pageOfChanges(
  context: Context,
  { cursor, types = [], label, summary = false }: Wanted,
): Promise<{ changes: ChangeRow[]; cursor: string; more?: boolean }> {
  const { mailbox, pager } = context;
  const start = cursor && Cursor.read("changes", cursor);
  const name = label?.trim() && nameOf(label.trim(), await mailbox.listLabels());
  if (!start) {
    const since = (await mailbox.getProfile()).position;
    return { changes: [], cursor: Cursor.write("changes", { since, skip: 0 }) };
  }

  const { found, end, hasMore } = await readHistory(
    context,
    start,
    ({ type, labels }) =>
      (types.length === 0 || types.includes(type)) &&
      // A change that names no label was to a marker of undo.
      (name ? labels.includes(name) : labels.length > 0 || !type.startsWith("labels")),
  );
  const rows = found.map(({ row }) => row);
  const changes = pager.fitPage(summary ? await withSummaries(rows, context) : rows);
  const cutAt = changes.length < found.length ? found[changes.length - 1]?.after : undefined;
  return {
    changes,
    cursor: Cursor.write("changes", cutAt ?? end),
    more: cutAt !== undefined || hasMore || undefined,
  };
}

/** A misspelt label would match nothing, and the cursor would pass every change in silence. */
function nameOf(given: string, labels: Label[]): string {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const label =
    labels.find(({ name, labelId }) => name === given || labelId === given) ??
    labels.find(({ name }) => folded(name) === folded(given));
  if (!label) throw invalidInput("label names no label. list_labels has them.");
  return label.name;
}

/** Reads on until it has more than a page can show. */
async function readHistory(
  { mailbox, call, pager }: Context,
  start: Position,
  isWanted: (change: Change) => boolean,
): Promise<Stretch> {
  const found: Stretch["found"] = [];
  const timeToStopMs = call.remainingMs() / 2;
  let end = start;
  let pageToken: string | undefined;
  for (let pages = 1; ; pages++) {
    const page = await mailbox.listHistory(start.since, pageToken);
    if (!page) throw expired();
    for (const { id, changes } of page.records) {
      for (const [index, change] of changes.entries()) {
        if (index < end.skip || !isWanted(change)) continue;
        const row = { ...change, labels: unlessEmpty(change.labels) };
        found.push({ row, after: { since: end.since, skip: index + 1 } });
      }
      end = { since: id, skip: 0 };
    }
    pageToken = page.nextPageToken;
    if (!pageToken) return { found, end: { since: page.position, skip: 0 }, hasMore: false };
    const isFull = pager.fitPage(found.map(({ row }) => row)).length < found.length;
    if (isFull || pages === MOST_PAGES || call.remainingMs() < timeToStopMs) {
      return { found, end, hasMore: true };
    }
  }
}

/** The leading rows, with each arrival described unless it has been deleted since. */
async function withSummaries(all: ChangeRow[], { mailbox, pager }: Context): Promise<ChangeRow[]> {
  const isArrival = ({ type }: ChangeRow): boolean => type === "added";
  const likely = pager.fitPage(
    all.map((row) => ({ ...row, ...(isArrival(row) && USUAL_SUMMARY) })),
  );
  const firstTooMany = likely.filter(isArrival)[MOST_SUMMARIES];
  const rows = all.slice(0, firstTooMany ? likely.indexOf(firstTooMany) : likely.length);
  const messages = await mailbox.peekMessages(rows.filter(isArrival).map((row) => row.messageId));
  return rows.map((row) => {
    const message = isArrival(row) && messages.find(({ id }) => id === row.messageId);
    if (!message) return row;
    const subject = subjectText(message.subject, pager);
    return { ...row, sender: headline(message).sender, subject, snippet: snippetText(message) };
  });
}

function expired(): Failure {
  return new Failure(
    "not_found",
    "The cursor has expired: Gmail keeps about a week of history. To resync, call list_changes without a cursor for a new one, then search_threads with after: the time of your last poll.",
  );
}
