import { type Line, nextWithText } from "./lines.ts";
import { FIELDS, OPENS_WITH_DATE, ORIGINAL_MARK, WROTE } from "./phrases.ts";

const MAX_ATTRIBUTION_LINES = 3;
const MAX_ATTRIBUTION_LENGTH = 400;
const MAX_HEADER_LINES = 60;
/** No program breaks a line that is shorter than this, unless a long address comes next. */
const MIN_WRAPPED_LENGTH = 60;

const RULE = /^(?:-{8,}|_{8,})$/;
const BRACKETED_ADDRESS = /[<([]\s?[^\s<>()[\]@]+@[^\s<>()[\]@]+\s?[>)\]]/;
const TIME = /\d[:.h]\d\d/;
const DATE = /(?:19|20)\d\d|\d[/.-]\d\d?[/.-]\d/;
/** A capitalised word, an initial, or a small word inside a name. */
const NAME_PART = String.raw`(?:[\p{Lu}\p{Lo}][\p{L}'’/-]*,?|\p{Lu}\.|v[ao]n|de[nlr]?|d[aiou]s?|l[ae]|via) `;
/** As in "Ann Lee wrote:" and "Ann Lee <ann@example.com> 于…写道：". */
const OPENS_WITH_NAME = new RegExp(
  String.raw`^(?:\* )?(?:"[^"]+" ?|(?:${NAME_PART}){0,5})(?:<|\S+@|wrote|writes|schrieb|schreef|skrev|a écrit|escribió|ha scritto|escreveu)`,
  "u",
);

const ON_DAY_NAME_WROTE = /^On .+(?:, \p{Lu}\S*(?: \p{Lu}\S*){0,3}|@\S+) wrote:$/u;

function fieldOf(text: string): string | undefined {
  const name = /^\*{0,2}([^:：*]{1,20})\*{0,2}[:：]/.exec(text)?.[1];
  return name && FIELDS.get(name.trim().replace(/\s+/g, " ").toLowerCase());
}

function headerBlockEnd(lines: readonly Line[], start: number): number | undefined {
  if (!fieldOf(lines[start]?.text ?? "")) return undefined;
  const values = new Map<string, string>();
  let kind = "";
  let end = start;
  for (let index = start; index < start + MAX_HEADER_LINES; index++) {
    const line = lines[index];
    if (!line || line.isQuoted !== lines[start]?.isQuoted) break;
    const field = fieldOf(line.text);
    if (field && field !== "other" && values.has(field)) break;
    if (!field) {
      // Otherwise a wrapped value, or the gap between fields that are paragraphs of their own.
      const isComplete = kind === "subject" && values.has("date");
      const isAddress = /@\S{1,255}[>;,\]]$/.test(line.text.slice(-300));
      if (isComplete || !(isAddress || fieldOf(lines[index + 1]?.text ?? ""))) break;
    }
    kind = field ?? kind;
    values.set(kind, (values.get(kind) ?? "") + line.text.slice(0, MAX_ATTRIBUTION_LENGTH));
    end = index + 1;
  }
  const from = values.get("from");
  const hasDate = /\d/.test(values.get("date") ?? "");
  // "From", "To" and "Date" alone could be an itinerary.
  const signs = [from?.includes("@"), hasDate, values.has("subject")].filter(Boolean).length;
  return from && signs >= 2 && end - start >= 3 ? end : undefined;
}

/** The line of Lotus Notes that holds nothing but when a message was sent. */
const NOTES_DATE =
  /^\d{1,4}[/.-]\d\d?[/.-]\d{1,4} \d\d?[:.]\d\d(?::\d\d)?(?: [AP]M)?(?: [A-Z]{2,4})?$/;
/** Newer versions put the sender, the date and the first words above the header block. */
const NOTES_SUMMARY = /^.{1,300}---\d{1,4}[/.-]\d\d?[/.-]\d{1,4} [\d:. APM]{4,12}---/;

/** Lotus Notes writes the sender and the date, then field names that have no colon. */
function notesBlockEnd(lines: readonly Line[], start: number): number | undefined {
  const sender = lines[start]?.text ?? "";
  const date = nextWithText(lines, start + 1);
  if (sender.length > 150 || !/[@/]/.test(sender) || !NOTES_DATE.test(lines[date]?.text ?? "")) {
    return undefined;
  }
  let hasRecipients = false;
  for (let index = date + 1; index < date + MAX_HEADER_LINES; index++) {
    const [, name = "", value] = /^(\p{L}+)\b[\s:|]*(.)?/u.exec(lines[index]?.text ?? "") ?? [];
    const field = FIELDS.get(name.toLowerCase());
    hasRecipients ||= field === "other";
    if (field === "subject" && hasRecipients) {
      return (value ? index : nextWithText(lines, index + 1)) + 1;
    }
  }
  return undefined;
}

function isAttribution(text: string): boolean {
  const hasVerb = WROTE.test(text);
  const hasAddress = BRACKETED_ADDRESS.test(text);
  if (hasAddress && /^(?:Quoting|Zitat von) /.test(text)) return true;
  if (OPENS_WITH_DATE.test(text) && (DATE.test(text) || TIME.test(text))) {
    return hasVerb || (hasAddress && /[>)]\s?[:：]$/.test(text));
  }
  if (ON_DAY_NAME_WROTE.test(text)) return true;
  const named = text.replace(/^-+ ?/, "");
  return hasVerb && OPENS_WITH_NAME.test(named) && !/^(?:I|We|You|He|She|They) /.test(named);
}

function attributionEnd(lines: readonly Line[], start: number): number | undefined {
  let text = "";
  for (let index = start; index < start + MAX_ATTRIBUTION_LINES; index++) {
    const line = lines[index]?.raw.trim() === ">:" ? ">:" : lines[index]?.text;
    if (!line || text.length + line.length > MAX_ATTRIBUTION_LENGTH) return undefined;
    if (index > start && !wrapsOnto(text, line)) return undefined;
    text = index > start ? `${text} ${line}` : line;
    if (/(?:[:：]|---)$/.test(line)) return isAttribution(text) ? index + 1 : undefined;
  }
  return undefined;
}

/** Whether `text` may be an attribution's first part, and not the author's line above one. */
function wrapsOnto(text: string, next: string): boolean {
  if (text.length < 25 || !OPENS_WITH_DATE.test(text) || /[!?]$|\p{L}{4}\.$/u.test(text))
    return false;
  if (text.length < MIN_WRAPPED_LENGTH && /^\p{Lu}/u.test(next) && isAttribution(next))
    return false;
  return DATE.test(text) && !DATE.test(next.replace(/\S*@\S*/g, ""));
}

/**
 * An intro is what a mail program writes above a quote: an attribution, a divider or a header block.
 * If one begins at `start`, this is the index of the line after it.
 */
export function introEnd(lines: readonly Line[], start: number): number | undefined {
  const text = lines[start]?.text;
  if (!text) return undefined;
  const isDivider = text.length < 100 && ORIGINAL_MARK.test(text);
  if (isDivider || RULE.test(text) || NOTES_SUMMARY.test(text)) {
    const next = nextWithText(lines, start + 1);
    const end = headerBlockEnd(lines, next);
    return end ?? (isDivider ? (attributionEnd(lines, next) ?? start + 1) : undefined);
  }
  return (
    headerBlockEnd(lines, start) ?? attributionEnd(lines, start) ?? notesBlockEnd(lines, start)
  );
}

/** Whether a line says when or by whom a message was sent, as an intro does in any language. */
export function isStamp({ text }: Line): boolean {
  if (text.length > MAX_ATTRIBUTION_LENGTH) return false;
  return (TIME.test(text) && DATE.test(text)) || /@.*[:：]$/.test(text);
}
