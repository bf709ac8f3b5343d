import { forwardText, quoteText } from "../compose/layout/text.ts";
import { onOneLine } from "../parse/header-syntax.ts";
import type { Header } from "../parse/headers.ts";
import { subjectIn } from "../parse/headers.ts";
import { stripInvisible } from "../parse/invisible.ts";
import { addressesIn } from "./parent.ts";
import { shownName } from "./recipients.ts";

/** The message being answered or passed on. */
export interface Original {
  headers: Header[];
  date?: Date;
  /** What a person sees of its body, with whole links. */
  text: string;
}

const CUT_MARK = "[The rest of this message is not quoted.]";

/** The attribution line and the text under `> ` marks, cut at `most` characters and marked so. */
export function quoteOf({ headers, date, text }: Original, timeZone: string, most: number): string {
  const author = people(headers, "From", 1) || "someone";
  const when = date ? localDate(date, timeZone) : "an earlier day";
  return quoteText(`On ${when} ${author} wrote:`, cut(text, most));
}

/** Gmail's header block, and the whole text under it. */
export function forwardOf({ headers, date, text }: Original, timeZone: string): string {
  const fields = Object.entries({
    From: people(headers, "From"),
    Date: date && localDate(date, timeZone),
    Subject: onOneLine(stripInvisible(subjectIn(headers)).text),
    To: people(headers, "To"),
    Cc: people(headers, "Cc"),
  }).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return forwardText(fields, text);
}

/** At a space, since half of a number or a link would say something else. */
function cut(text: string, most: number): string {
  if (text.length <= most) return text;
  const head = text.slice(0, most + 1);
  const space = Math.max(head.lastIndexOf(" "), head.lastIndexOf("\n"));
  const kept =
    space > most / 2 ? head.slice(0, space) : head.slice(0, most).replace(/\p{Cs}$/u, "");
  return `${kept.trimEnd()}\n${CUT_MARK}`;
}

function people(headers: Header[], field: string, most?: number): string {
  return addressesIn(headers, field)
    .slice(0, most)
    .map(({ name = "", address }) => `${shownName(name)} <${shownName(address)}>`.trimStart())
    .join(", ");
}

/** As Gmail writes it: `Sun, Mar 1, 2026 at 6:30 PM`. */
function localDate(date: Date, timeZone: string): string {
  const format = (options: Intl.DateTimeFormatOptions): string =>
    date.toLocaleString("en-US", { ...options, timeZone }).replace(/\s/g, " ");
  const day = format({ weekday: "short", month: "short", day: "numeric", year: "numeric" });
  return `${day} at ${format({ hour: "numeric", minute: "2-digit" })}`;
}
