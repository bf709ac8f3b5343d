import { type Line, nextWithText } from "./lines.ts";
import { FIELDS, OPENS_WITH_DATE, ORIGINAL_MARK, WROTE } from "./phrases.ts";

/** What a mail program writes above a quote: an attribution, a divider or a header block. */
export interface Intro {
  /** The index of the line after it. */
  end: number;
  /** No person would have typed it, so history follows even without quote marks. */
  isCertain: boolean;
}

const MAX_ATTRIBUTION_LINES = 3;
const MAX_ATTRIBUTION_LENGTH = 400;
const MAX_HEADER_LINES = 60;

const RULE = /^(?:-{8,}|_{8,})$/;
const BRACKETED_ADDRESS = /[<([]\s?[^\s<>()[\]@]+@[^\s<>()[\]@]+\s?[>)\]]/;
const TIME = /\d[:.h]\d\d/;
const DATE = /(?:19|20)\d\d|\d[/.-]\d\d?[/.-]\d/;
/** A capitalised word, an initial, or a small word inside a name. */
const NAME_PART = String.raw`(?:[\p{Lu}\p{Lo}][\p{L}'’-]*,?|\p{Lu}\.|v[ao]n|de[nlr]?|d[aiou]s?|l[ae]|via) `;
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

/** A memo names its readers first, and a web form names none. */
function isMailHeader(lines: readonly Line[], start: number, end: number): boolean {
  const fields = lines.slice(start, end).map(({ text }) => fieldOf(text));
  const isWhole = !fieldOf(lines[start - 1]?.text ?? "");
  return isWhole && fields.indexOf("other") > 0;
}

function judgeAttribution(text: string, isReply: boolean): "certain" | "likely" | undefined {
  const hasVerb = WROTE.test(text);
  const hasAddress = BRACKETED_ADDRESS.test(text);
  const hasDate = DATE.test(text);
  if (hasAddress && /^(?:Quoting|Zitat von) /.test(text)) return "likely";
  if (OPENS_WITH_DATE.test(text) && (hasDate || TIME.test(text))) {
    if (hasAddress && (hasVerb || /[>)]\s?[:：]$/.test(text))) return "certain";
    if (!hasVerb) return undefined;
    if (TIME.test(text)) return isReply && hasDate ? "certain" : "likely";
    return isReply || ON_DAY_NAME_WROTE.test(text) ? "likely" : undefined;
  }
  if (ON_DAY_NAME_WROTE.test(text)) return isReply || hasAddress ? "likely" : undefined;
  if (!hasVerb || !OPENS_WITH_NAME.test(text) || /^(?:I|We|You|He|She|They) /.test(text))
    return undefined;
  if (hasAddress && hasDate) return "certain";
  return hasAddress || isReply ? "likely" : undefined;
}

function attributionAt(lines: readonly Line[], start: number, isReply: boolean): Intro | undefined {
  let text = "";
  for (let index = start; index < start + MAX_ATTRIBUTION_LINES; index++) {
    const line = lines[index]?.raw.trim() === ">:" ? ">:" : lines[index]?.text;
    if (!line || text.length + line.length > MAX_ATTRIBUTION_LENGTH) return undefined;
    if (index > start && !wrapsOnto(text, line)) return undefined;
    text = index > start ? `${text} ${line}` : line;
    if (!/(?:[:：]|---)$/.test(line)) continue;
    const verdict = judgeAttribution(text, isReply);
    return verdict && { end: index + 1, isCertain: verdict === "certain" };
  }
  return undefined;
}

/** Whether `text` may be an attribution's first part, and not the author's line above one. */
function wrapsOnto(text: string, next: string): boolean {
  if (text.length < 25 || !OPENS_WITH_DATE.test(text) || /[!?]$|\p{L}{4}\.$/u.test(text))
    return false;
  return DATE.test(text) && !DATE.test(next.replace(/\S*@\S*/g, ""));
}

/** The intro that begins at a line, if one does. */
export function introAt(
  lines: readonly Line[],
  start: number,
  isReply: boolean,
): Intro | undefined {
  const text = lines[start]?.text;
  if (!text) return undefined;
  const isDivider = text.length < 100 && ORIGINAL_MARK.test(text);
  if (isDivider || RULE.test(text)) {
    const next = nextWithText(lines, start + 1);
    const end =
      headerBlockEnd(lines, next) ??
      (isDivider ? attributionAt(lines, next, isReply)?.end : undefined);
    return end || isDivider ? { end: end ?? start + 1, isCertain: true } : undefined;
  }
  const end = headerBlockEnd(lines, start);
  if (!end) return attributionAt(lines, start, isReply);
  return { end, isCertain: isReply || isMailHeader(lines, start, end) };
}
