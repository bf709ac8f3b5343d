// Gmail finds nothing for a misspelt label or operator, and says no more than it does for a true miss.
import { joinNotes, unlessEmpty } from "@triptych-mcp/core/base";
import type { Label } from "../model.ts";
import { clip } from "../paging/fit.ts";
import type { ListingPage } from "../paging/listing.ts";

const OPERATORS = new Set(
  `from to cc bcc deliveredto replyto subject list filename rfc822msgid label in is has category
  after before newer older newer_than older_than size larger smaller header`.split(/\s+/),
);

/** What these operators take beside a label's name. */
const PLACES =
  /^(anywhere|all|inbox|sent|drafts?|trash|spam|archived?|snoozed|scheduled|muted?|chats?|starred|important|(un)?read)$/;
const CATEGORIES = /^(primary|personal|social|promotions|updates|forums|reservations|purchases)$/;
const FEATURES =
  /^(attachment|drive|document|spreadsheet|presentation|youtube|(no)?userlabels|[a-z]+-(star|bang|guillemet|check|info|question))$/;

/** A phrase is matched only so that nothing inside it is. The last group is what follows a term. */
const TERM =
  /"[^"]*"?|(?<=^|[\s({])(-?)([a-z][a-z_\d]*):(?!\/\/)("[^"]*"?|[({]|[^\s(){}"]+)(?=([^":]{0,225}))/gi;

const MOST_NOTES = 3;
const SHOWN_CHARS = 80;

/** The page, with the reason in its note if it is all of a search that found nothing. */
export async function noteIfEmpty<Row>(
  page: ListingPage<Row>,
  { query, pageToken }: { query?: string; pageToken?: string },
  listLabels: () => Promise<Label[]>,
): Promise<ListingPage<Row>> {
  const isEmpty = !(page.rows.length > 0 || pageToken || page.nextPageToken || page.failed);
  if (!isEmpty || !query) return page;
  const notes = [page.note, await slipsInQuery(query, { isEmpty }, listLabels)];
  return { ...page, note: joinNotes(notes) };
}

/**
 * Why a search found nothing, where the query itself shows it. Of one that found something only the
 * excluded labels are checked, since a misspelt one excludes nothing.
 */
export async function slipsInQuery(
  query: string,
  { isEmpty }: { isEmpty: boolean },
  listLabels: () => Promise<Label[]>,
): Promise<string | undefined> {
  const notes = new Set<string | undefined>();
  let labels: Label[] | undefined;
  for (const [, minus, written, given, following = ""] of query.matchAll(TERM)) {
    if (!written || !given) continue;
    const operator = written.toLowerCase();
    const namesLabel = /^(label|in|is)$/.test(operator);
    if (minus ? !namesLabel : !isEmpty) continue;
    const value = given.replaceAll('"', "");
    const term = clip(`${minus}${operator}:${given}`, SHOWN_CHARS);
    if (!OPERATORS.has(operator)) {
      notes.add(`${clip(operator, SHOWN_CHARS)}: is no Gmail operator, so it was read as words.`);
    } else if (/^[({]$/.test(given)) {
      // A group of values is rare, and is left unchecked.
    } else if (operator === "has" || operator === "category") {
      const known = operator === "has" ? FEATURES : CATEGORIES;
      if (!known.test(value.toLowerCase())) notes.add(`Gmail has no search ${term}.`);
    } else if (namesLabel && !(minus && PLACES.test(value.toLowerCase()))) {
      labels ??= await listLabels();
      notes.add(labelNote(term, value, given.startsWith('"') ? "" : following, labels));
    }
  }
  notes.delete(undefined);
  return unlessEmpty([...notes].slice(0, MOST_NOTES).join(" "));
}

function labelNote(
  term: string,
  value: string,
  following: string,
  labels: Label[],
): string | undefined {
  const wanted = folded(value);
  const written = folded(value + following).replace(/[“”]/g, "");
  const opensWith = (name: string): boolean =>
    written.startsWith(name) && /^([-)}]|$)/.test(written.slice(name.length));
  const longer = labels.find(
    ({ name }) => folded(name).length > wanted.length && opensWith(folded(name)),
  );
  if (longer) return `A label with spaces needs quotes: label:"${longer.name}".`;
  if (PLACES.test(wanted) || labels.some(({ name }) => folded(name) === wanted)) return undefined;
  const meant = labels.find(
    ({ labelId, name }) =>
      labelId === value ||
      [name, name.split("/").at(-1) ?? ""].some(
        (each) => folded(each).normalize() === wanted.normalize(),
      ),
  );
  return meant
    ? `${term} names no label. Give the whole name: label:"${meant.name}".`
    : `${term} names no label or state of mail. list_labels has the labels.`;
}

/** In a search, a hyphen may stand for a space or a slash of a label's name. */
function folded(name: string): string {
  return name.toLowerCase().replace(/[\s/]/g, "-");
}
