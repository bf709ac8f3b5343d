import { invalidInput } from "./failure.ts";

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
  return asksFor(query, /^(in|is|label):"?(spam|trash|anywhere)"?$/i);
}

export function namesSpam(query: string): boolean {
  return asksFor(query, /^(in|is|label):"?spam"?$/i);
}

export function namesDrafts(query: string): boolean {
  return asksFor(query, /^(in|is|label):"?drafts?"?$/i);
}

/** The system's labels that every match of a search has, as far as its outermost terms prove it. */
export function labelsRequiredBy(query: string): string[] {
  let depth = 0;
  const outermost = tokensOf(query).filter((token) => {
    if (token === "(" || token === "{") depth += 1;
    if (token === ")" || token === "}") depth -= 1;
    return depth === 0;
  });
  if (outermost.some((token) => /^(OR|\||NOT|-)$/i.test(token))) return [];
  return outermost.flatMap(
    (term) =>
      /^(?:in|is|label):(inbox|unread|starred|important)$/i.exec(term)?.[1]?.toUpperCase() ?? [],
  );
}

function tokensOf(query: string): string[] {
  return query.match(/[(){}]|(?:[^\s(){}"]|"[^"]*"?)+/g) ?? [];
}

/** Whether a search holds such a term outside quotes, and not negated. */
function asksFor(query: string, wanted: RegExp): boolean {
  const tokens = tokensOf(query);
  const openGroups: { isNegated: boolean; operator: string }[] = [];
  return tokens.some((token, index) => {
    const { isNegated = false, operator = "" } = openGroups.at(-1) ?? {};
    if (token === ")" || token === "}") openGroups.pop();
    else if (token === "(" || token === "{") {
      const [, minus, own = operator] = /^(-)?(\w+:)?$/.exec(tokens[index - 1] ?? "") ?? [];
      openGroups.push({ isNegated: isNegated !== Boolean(minus), operator: own });
    }
    const term = (token.startsWith("-") ? token.slice(1) : token).replace(/^(?!\w+:)/, operator);
    const isWanted = isNegated === token.startsWith("-");
    return isWanted && wanted.test(term);
  });
}
