import { invalidInput } from "./failure.ts";

/** Adds a term to a search in such a way that nothing in the search can swallow or escape it. */
export function narrowSearch(query: string, term: string): string {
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
  return query.trim() ? `(${query.trim()}) ${term}` : term;
}
