import { invalidInput } from "./failure.ts";
import { type SearchTerm, termsOf } from "./search-terms.ts";

/** Adds a term to a search in such a way that nothing in the search can swallow or escape it. */
export function narrowSearch(query: string, term: string): string {
  refuseUnclosed(query);
  return query.trim() ? `(${query.trim()}) ${term}` : term;
}

export function refuseUnclosed(query: string): void {
  const outsideQuotes = query
    .split('"')
    .filter((_, index) => index % 2 === 0)
    .join("");
  const open: string[] = [];
  let balanced = query.split('"').length % 2 === 1;
  for (const bracket of outsideQuotes.match(/[(){}]/g) ?? []) {
    if (bracket === "(") open.push(")");
    else if (bracket === "{") open.push("}");
    else balanced &&= open.pop() === bracket;
  }
  if (!balanced || open.length > 0) {
    throw invalidInput("query has a quotation mark or bracket without its partner. Close it.");
  }
}

/** Whether a search asks for Spam or Trash, which Gmail's API leaves out unless it is told. */
export function namesSpamOrTrash(query: string): boolean {
  return asksFor(query, /^(in|is|label):(spam|trash|anywhere)$/i);
}

export function namesSpam(query: string): boolean {
  return asksFor(query, /^(in|is|label):spam$/i);
}

export function namesDrafts(query: string): boolean {
  return asksFor(query, /^(in|is|label):drafts?$/i);
}

/** The system's labels that every match of a search has, as far as its outermost terms prove it. */
export function labelsRequiredBy(query: string): string[] {
  const outermost = termsOf(query).filter(({ isInGroup }) => !isInGroup);
  if (outermost.some(({ value, isQuoted }) => !isQuoted && /^(OR|\||NOT|-)$/i.test(value)))
    return [];
  return outermost
    .filter((term) => asks(term, /^(in|is|label):(inbox|unread|starred|important)$/i))
    .map(({ value }) => value.toUpperCase());
}

function asksFor(query: string, wanted: RegExp): boolean {
  return termsOf(query).some((term) => asks(term, wanted));
}

function asks({ operator, value, isNegated }: SearchTerm, wanted: RegExp): boolean {
  return !isNegated && wanted.test(`${operator}:${value}`);
}
