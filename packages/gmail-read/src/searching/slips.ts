import { joinNotes, slipsInSearch, UNDO_MARKER } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import { clip } from "../paging/fit.ts";
import type { ListingPage } from "../paging/listing.ts";

type Labels = Pick<Mailbox, "listLabels">;

/** What a full page still has room for. */
const MOST_BESIDE_ROWS = 240;

const COUNTS_MARKERS =
  "Gmail counts the hidden labels named undo-… as user labels. Name the labels that you mean instead.";

/** The page, with the slips of its query in the note if it is the first. */
export async function withSlips<Row>(
  coming: Promise<ListingPage<Row>>,
  { query, pageToken }: { query?: string; pageToken?: string },
  mailbox: Labels,
): Promise<ListingPage<Row>> {
  if (!query || pageToken) return coming;
  const [page, widening] = await Promise.all([
    coming,
    slipsInQuery(query, { isEmpty: false }, mailbox),
  ]);
  const isEmpty = !(page.rows.length > 0 || page.nextPageToken || page.failed);
  const slips = isEmpty
    ? await slipsInQuery(query, { isEmpty }, mailbox)
    : widening && clip(widening, MOST_BESIDE_ROWS);
  return { ...page, note: joinNotes([page.note, slips]) };
}

/** Why a search found nothing, or found what it was meant to leave out. */
export async function slipsInQuery(
  query: string,
  { isEmpty }: { isEmpty: boolean },
  mailbox: Labels,
): Promise<string | undefined> {
  const slips = await slipsInSearch(query, isEmpty ? "all" : "widening", async () =>
    (await mailbox.listLabels()).map(({ labelId, name }) => ({ id: labelId, name })),
  );
  const countsMarkers =
    /\bhas:(no)?userlabels\b/i.test(query) &&
    (await mailbox.listLabels()).some(({ name }) => UNDO_MARKER.test(name));
  return joinNotes([slips, countsMarkers && COUNTS_MARKERS]);
}
