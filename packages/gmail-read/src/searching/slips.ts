import {
  asSearched,
  joinNotes,
  slipsInSearch,
  termsOf,
  UNDO_MARKER,
} from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "../model.ts";
import { clip } from "../paging/fit.ts";
import type { ListingPage } from "../paging/listing.ts";

type Labels = Pick<Mailbox, "listLabels">;

/** What a full page still has room for. */
const MOST_BESIDE_ROWS = 240;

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
  let listed: Promise<Label[]> | undefined;
  const labels = (): Promise<Label[]> => (listed ??= mailbox.listLabels());
  const slips = await slipsInSearch(query, isEmpty ? "all" : "widening", async () =>
    (await labels()).map(({ labelId, name }) => ({ id: labelId, name })),
  );
  return joinNotes([slips, await nestingNote(query, labels), await markerNote(query, labels)]);
}

/** It may be meant, so the writer does not refuse it. */
async function nestingNote(query: string, labels: () => Promise<Label[]>): Promise<string> {
  const named = termsOf(query).filter(({ operator }) => operator === "label");
  const excluded = named.filter(({ isNegated }) => isNegated).map(({ value }) => asSearched(value));
  if (excluded.length === 0) return "";
  const child = (await labels()).find(
    ({ name }) =>
      name.includes("/") &&
      excluded.includes(asSearched(name.slice(0, name.lastIndexOf("/")))) &&
      !named.some(({ value }) => asSearched(value) === asSearched(name)),
  );
  if (!child) return "";
  return `Excluding a label does not exclude those nested in it, such as label:"${child.name}".`;
}

async function markerNote(query: string, labels: () => Promise<Label[]>): Promise<string> {
  if (!/\bhas:(no)?userlabels\b/i.test(query)) return "";
  if (!(await labels()).some(({ name }) => UNDO_MARKER.test(name))) return "";
  return "Gmail counts the hidden labels named undo-… as user labels. Name the labels that you mean instead.";
}
