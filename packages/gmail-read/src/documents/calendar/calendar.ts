import { bodyFromText } from "@triptych-mcp/core/mail/body";
import { type DocumentText, type Job, UnreadableError } from "../content.ts";
import { labelledLines } from "../labelled-lines.ts";
import { REASONS } from "../reasons.ts";
import {
  type Component,
  named,
  type Property,
  parseCalendar,
  unescaped,
  unfold,
} from "./syntax.ts";
import { clockOf, Zones } from "./zones.ts";

type Show = (property: Property, zones: Zones, entry: Component) => string;

const ENTRIES = new Map([
  ["VEVENT", "Event"],
  ["VTODO", "Task"],
  ["VJOURNAL", "Journal entry"],
  ["VFREEBUSY", "Availability"],
]);

const METHODS = new Map([
  ["REQUEST", "REQUEST (an invitation or an update)"],
  ["REPLY", "REPLY (an attendee's answer)"],
  ["CANCEL", "CANCEL (called off)"],
  ["COUNTER", "COUNTER (a proposed change)"],
]);

const FIELDS: [label: string, name: string, show: Show][] = [
  ["Status", "STATUS", asWritten],
  ["Start", "DTSTART", time],
  ["End", "DTEND", endTime],
  ["Duration", "DURATION", asWritten],
  ["Due", "DUE", time],
  ["Repeats", "RRULE", ({ value }) => value.replace(/(?<=UNTIL=)\w+/i, (until) => iso(until))],
  ["Also on", "RDATE", time],
  ["Except on", "EXDATE", time],
  ["Applies to the occurrence of", "RECURRENCE-ID", time],
  ["Busy", "FREEBUSY", time],
  ["Place", "LOCATION", asWritten],
  ["Link", "URL", asWritten],
  ["Call", "X-GOOGLE-CONFERENCE", asWritten],
  ["Call", "X-MICROSOFT-SKYPETEAMSMEETINGURL", asWritten],
  ["Call", "CONFERENCE", asWritten],
  ["Contact", "CONTACT", asWritten],
  ["Organiser", "ORGANIZER", person],
  ["Attendees", "ATTENDEE", person],
  ["Files", "ATTACH", attached],
  ["Comment", "COMMENT", asWritten],
];

export async function readCalendar(bytes: Uint8Array, job: Job): Promise<DocumentText> {
  const { text, warnings } = unfold(bytes, job);
  const { components, isWhole } = parseCalendar(text);
  const entries = components.filter(({ name }) => ENTRIES.has(name));
  if (entries.length === 0) {
    throw new UnreadableError(isWhole ? REASONS.noEvents : REASONS.damaged);
  }
  if (!isWhole) warnings.push("The calendar file ends early, so details may be missing.");

  const method = components.flatMap((each) => named(each, "METHOD"))[0]?.value.toUpperCase() ?? "";
  const blocks = labelledLines([["Method", METHODS.get(method) ?? method]]);
  const zones = new Zones(components);
  for (const entry of entries) {
    const description = await describe(entry);
    warnings.push(...description.warnings);
    const lines = summarise(entry, zones);
    if (description.text) lines.push("Description:", description.text);
    blocks.push(lines.join("\n"));
  }
  return { text: blocks.join("\n\n"), warnings };
}

function summarise(entry: Component, zones: Zones): string[] {
  return labelledLines([
    [ENTRIES.get(entry.name) ?? entry.name, named(entry, "SUMMARY")[0]?.value || "(no title)"],
    ...FIELDS.map(([label, name, show]): [string, string] => [
      label,
      named(entry, name)
        .map((property) => show(property, zones, entry))
        .join("; "),
    ]),
  ]);
}

/** Google writes HTML in the description itself. Outlook keeps it apart, and some senders fill in only that. */
async function describe(entry: Component): Promise<DocumentText> {
  const text = named(entry, "DESCRIPTION")[0]?.value.trim() ?? "";
  const html = text ? asHtml(text) : named(entry, "X-ALT-DESC")[0]?.value;
  return html ? bodyFromText({ html }, { fullLinks: true }) : { text, warnings: [] };
}

/** Such a description also holds plain text, with line ends and with addresses in angle brackets. */
function asHtml(text: string): string | undefined {
  if (!/<br ?\/?>|<\/(a|b|i|u|p|li|div|span|strong|table)>/i.test(text)) return undefined;
  return text
    .replace(/<(?![!/]|[a-z][a-z\d-]*[\s/>])/gi, "&lt;")
    .replace(/<[^<>]*>(\s+(?=<))?|\n/g, (piece) => (piece === "\n" ? "<br>" : piece));
}

function attached({ value, parameters }: Property): string {
  const name = parameters.get("X-FILENAME") ?? parameters.get("FILENAME") ?? "a file";
  return parameters.has("ENCODING") ? `${name} (embedded, not read)` : value;
}

function asWritten({ value }: Property): string {
  return value;
}

function iso(times: string): string {
  return times
    .replace(/\b(\d{4})(\d\d)(\d\d)(?!\d)/g, "$1-$2-$3")
    .replace(/T(\d\d)(\d\d)(\d\d)/g, "T$1:$2:$3");
}

/** A time stays in its own zone, with the offset that holds there on that day. */
function time({ value, parameters }: Property, zones: Zones): string {
  const zone = parameters.get("TZID");
  const times = value.toUpperCase().split(",");
  if (!/T/i.test(value)) return `${times.map(iso).join(", ")} (all day)`;
  if (/Z|T[\d:]+[+-]\d/i.test(value)) return times.map(iso).join(", ");
  const shown = times.map((each) => iso(each) + signed(zones.offset(zone ?? "", clockOf(each))));
  return `${shown.join(", ")} (${zone ?? "local time, no zone given"})`;
}

function signed(minutes: number | undefined): string {
  if (minutes === undefined) return "";
  return (
    (minutes < 0 ? "-" : "+") + new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)
  );
}

/** An all-day event ends at the start of the day after its last, though some give the same day. */
function endTime(property: Property, zones: Zones, entry: Component): string {
  const end = clockOf(`${property.value}T000000`);
  if (Number.isNaN(end)) return time(property, zones);
  const isSameDay = named(entry, "DTSTART")[0]?.value.startsWith(property.value);
  return `${new Date(isSameDay ? end : end - 1).toISOString().slice(0, 10)} (last day)`;
}

function person({ value, parameters }: Property): string {
  const address = value.replace(/^mailto:/i, "");
  const name = parameters.get("CN");
  const who = name && name !== address ? `${name} <${address}>` : address;
  const isOptional = parameters.get("ROLE")?.toUpperCase() === "OPT-PARTICIPANT";
  const guests = Number(parameters.get("X-NUM-GUESTS"));
  const comment = parameters.get("X-RESPONSE-COMMENT");
  const notes = [
    parameters.get("PARTSTAT")?.toLowerCase(),
    isOptional && "optional",
    guests > 0 && `with ${guests} ${guests === 1 ? "guest" : "guests"}`,
    comment && `says "${unescaped(comment)}"`,
  ].filter(Boolean);
  return notes.length > 0 ? `${who} (${notes.join(", ")})` : who;
}
