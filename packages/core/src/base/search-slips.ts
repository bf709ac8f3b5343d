// Gmail refuses no search. With a slip in it, one finds nothing, or finds what it was to leave out.
import { asSearched, type SearchTerm, termsOf } from "./search-terms.ts";
import { unlessEmpty } from "./unless-empty.ts";

const OPERATORS = new Set(
  `from to cc bcc deliveredto replyto subject list filename rfc822msgid label in is has category
  after before newer older newer_than older_than size larger smaller larger_than smaller_than
  header`.split(/\s+/),
);

/** What `label:`, `in:` and `is:` take beside a label's name. Gmail's inner names begin with ^. */
const PLACES =
  /^(anywhere|all|inbox|sent|drafts?|trash|spam|archived?|snoozed|scheduled|muted?|chats?|starred|important|(un)?read|\^.+)$/i;
const CATEGORIES = /^(primary|personal|social|promotions|updates|forums|reservations|purchases)$/i;
const FEATURES =
  /^(attachment|drive|document|spreadsheet|presentation|youtube|(no)?userlabels|[a-z]+-(star|bang|guillemet|check|info|question))$/i;

/** What people and word processors put in place of a minus sign. */
const GLUED_SIGN = /^[-!\u2010-\u2015\u2212]+\p{L}/u;
const LONE_SIGN = /^([-!\u2010-\u2015\u2212]|not)$/i;

const MOST_SLIPS = 3;
const LONGEST_SHOWN = 80;
const LONGEST_LABEL = 225;

interface Label {
  id: string;
  name: string;
}

/**
 * A sentence for each slip in a search whose dates `withLocalDates` has been through. A "widening"
 * slip lets in mail that is not meant; any other only finds less. No sentence holds an address.
 */
export async function slipsInSearch(
  query: string,
  wanted: "all" | "widening",
  listLabels: () => Promise<Label[]>,
): Promise<string | undefined> {
  let listed: Promise<Label[]> | undefined;
  const labels = (): Promise<Label[]> => (listed ??= listLabels());
  const terms = termsOf(query);
  const slips = new Set([wanted === "all" ? periodSlip(query, terms) : undefined]);
  for (const [index, term] of terms.entries()) {
    const next = terms[index + 1];
    slips.add(signSlip(term, next) ?? valueSlip(term));
    // Each of these matches nothing, and so excludes nothing.
    if (wanted === "all" || term.isNegated) {
      slips.add(wordSlip(term, next) ?? (await labelSlip(term, labels)));
    }
  }
  slips.delete(undefined);
  return unlessEmpty([...slips].slice(0, MOST_SLIPS).join(" "));
}

/** An exclusion that Gmail does not see as one finds just the mail that it was to leave out. */
function signSlip(
  { operator, value, isQuoted }: SearchTerm,
  next?: SearchTerm,
): string | undefined {
  if (operator || isQuoted) return undefined;
  const leadsTerm =
    value === "NOT" || (LONE_SIGN.test(value) && OPERATORS.has(next?.operator ?? ""));
  if (!leadsTerm && !GLUED_SIGN.test(value)) return undefined;
  return "To leave mail out, put one plain minus sign right before the term, as in -is:starred.";
}

/** A term that Gmail may pass over, or read as a far wider one. */
function valueSlip({ operator, value, following }: SearchTerm): string | undefined {
  if (!OPERATORS.has(operator)) return undefined;
  if (value.trim() === "") return `${operator}: has no value. Write one right after the colon.`;
  if (/^(larger|smaller|size)/.test(operator)) {
    const isSize = /^\d+([kmg]b?)?$/i.test(value) && !/^ +[kmg]b?\b(?![.:@])/i.test(following);
    return isSize ? undefined : `${operator}: takes a whole size with no space, such as 10M.`;
  }
  if (/^(newer|older)_than$/.test(operator)) {
    return /^\d+[hdmy]$/i.test(value) ? undefined : `${operator}: takes an age, such as 14d.`;
  }
  const isTime = /^(after|before|newer|older)$/.test(operator);
  return isTime && !/^[\d/-]+$/.test(value)
    ? `${operator}: takes a date, such as 2026/03/31.`
    : undefined;
}

function wordSlip(term: SearchTerm, next?: SearchTerm): string | undefined {
  const { operator, value, isQuoted, isNegated } = term;
  if (value === "or" && !isQuoted && next?.operator) return "Write OR in capitals.";
  if (!operator || isConnective(term)) return undefined;
  if (!OPERATORS.has(operator)) {
    // "Re: lunch" is only words.
    if (!value && !isNegated) return undefined;
    return `${operator.slice(0, LONGEST_SHOWN)}: is no Gmail operator, so it is read as words. If they are meant, put them in quotes.`;
  }
  const known = operator === "has" ? FEATURES : operator === "category" ? CATEGORIES : undefined;
  return known && value && !known.test(value) ? `Gmail has no search ${shown(term)}.` : undefined;
}

async function labelSlip(
  term: SearchTerm,
  listLabels: () => Promise<Label[]>,
): Promise<string | undefined> {
  const { operator, value, isQuoted, following } = term;
  if (!/^(label|in|is)$/.test(operator) || !value || isConnective(term)) return undefined;
  if (operator !== "label" && term.isNegated && PLACES.test(value)) return undefined;
  const labels = await listLabels();
  const wanted = asSearched(value);
  const rest = isQuoted ? "" : following.slice(0, LONGEST_LABEL);
  const written = asSearched(value + rest).replace(/[“”]/g, "");
  const opensWith = (name: string): boolean =>
    written.startsWith(name) && /^([-)}]|$)/.test(written.slice(name.length));
  const longer = labels.find(
    ({ name }) => /\s/.test(name) && name.length > wanted.length && opensWith(asSearched(name)),
  );
  if (longer) return `A label with spaces needs quotes: label:"${withoutAddress(longer.name)}".`;
  if (PLACES.test(value) || labels.some(({ name }) => asSearched(name) === wanted))
    return undefined;
  const meant = labels.find(
    ({ id, name }) =>
      id === value ||
      [name, name.split("/").at(-1) ?? ""].some(
        (each) => asSearched(each).normalize() === wanted.normalize(),
      ),
  );
  return meant
    ? `${shown(term)} names no label. Give the whole name: label:"${withoutAddress(meant.name)}".`
    : `${shown(term)} names no label or state of mail. list_labels has the labels.`;
}

/** As when one day's mail is asked for with that day on both sides. */
function periodSlip(query: string, terms: SearchTerm[]): string | undefined {
  const [after = Number.NaN, before = Number.NaN] = ["after", "before"].map((wanted) => {
    const [term, another] = terms.filter(({ operator }) => operator === wanted);
    return term && !another && !term.isNegated ? Number(term.value) : undefined;
  });
  if (!(after >= before) || /\bOR\b|[{|]/.test(query)) return undefined;
  return "No time lies between after: and before:. For one day's mail, give before: the next day.";
}

function isConnective({ value, isQuoted }: SearchTerm): boolean {
  return !isQuoted && /^(OR|AND|\|)$/.test(value);
}

function shown({ operator, value, isQuoted, isNegated }: SearchTerm): string {
  const text = withoutAddress(value).slice(0, LONGEST_SHOWN).toWellFormed();
  return `${isNegated ? "-" : ""}${operator}:${isQuoted ? `"${text}"` : text}`;
}

/** Some people name labels for addresses. */
function withoutAddress(name: string): string {
  return name.includes("@") ? "…" : name;
}
