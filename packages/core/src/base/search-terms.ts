const TOKEN = /[(){}]|(?:[^\s(){}"]|"[^"]*"?)+/g;
const TERM = /^(-(?=.))?(?:([a-z]\w*):(?!\/\/))?(.*)$/is;
/** What may stand right before a bracket, and then holds for all that is inside. */
const GROUP_HEAD = /^(-)?(?:([a-z]\w*):)?$/i;

/** One word, phrase or `operator:value` of a Gmail search. */
export interface SearchTerm {
  /** Its own or its group's, in lower case. Empty for a plain word or phrase. */
  operator: string;
  value: string;
  isQuoted: boolean;
  /** By its own minus sign, or by that of a group around it. */
  isNegated: boolean;
  isInGroup: boolean;
  /** The rest of the search. */
  following: string;
}

type Group = Pick<SearchTerm, "operator" | "isNegated">;

export function termsOf(query: string): SearchTerm[] {
  const terms: SearchTerm[] = [];
  const groups: Group[] = [];
  const inGroup = (minus?: string, operator?: string): Group => ({
    operator: groups.at(-1)?.operator || (operator ?? "").toLowerCase(),
    isNegated: Boolean(groups.at(-1)?.isNegated) !== Boolean(minus),
  });
  let opening: Group | undefined;
  for (const { 0: token, index } of query.matchAll(TOKEN)) {
    const following = query.slice(index + token.length);
    const head = /^[({]/.test(following) && GROUP_HEAD.exec(token);
    if (head) {
      opening = inGroup(head[1], head[2]);
    } else if (token === "(" || token === "{") {
      const group = opening ?? inGroup();
      opening = undefined;
      groups.push(group);
      if (/^\s*[)}]/.test(following))
        terms.push({ ...group, ...unquoted(""), isInGroup: true, following });
    } else if (token === ")" || token === "}") {
      groups.pop();
    } else {
      const [, minus, operator, value = ""] = TERM.exec(token) ?? [];
      // Under an operator, as in subject:(Re: lunch), a colon is part of the value.
      const text = operator && groups.at(-1)?.operator ? `${operator}:${value}` : value;
      terms.push({
        ...inGroup(minus, operator),
        ...unquoted(text),
        isInGroup: groups.length > 0,
        following,
      });
    }
  }
  return terms;
}

function unquoted(text: string): Pick<SearchTerm, "value" | "isQuoted"> {
  return { value: text.replaceAll('"', ""), isQuoted: text.startsWith('"') };
}

/** In a search, a hyphen may stand for a space or a slash of a label's name. */
export function asSearched(name: string): string {
  return name.toLowerCase().replace(/[\s/]/g, "-");
}
