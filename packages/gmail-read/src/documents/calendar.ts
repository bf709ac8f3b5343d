import { type Component, type Property, parseCalendar } from "./calendar-syntax.ts";
import { type DocumentText, type ReadOptions, UnreadableError } from "./content.ts";
import { labelledLines } from "./labelled-lines.ts";
import { REASONS } from "./reasons.ts";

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

const FIELDS: [label: string, name: string, show: (property: Property) => string][] = [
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
  ["Organiser", "ORGANIZER", person],
  ["Attendees", "ATTENDEE", person],
  ["Comment", "COMMENT", asWritten],
];

export function readCalendar(bytes: Uint8Array, { charset }: ReadOptions): DocumentText {
  const { components, isWhole } = parseCalendar(bytes, charset);
  const entries = components.filter(({ name }) => ENTRIES.has(name)).map(summarise);
  if (entries.length === 0) {
    throw new UnreadableError(isWhole ? REASONS.noEvents : REASONS.damaged);
  }
  const method = components.flatMap((each) => named(each, "METHOD"))[0]?.value.toUpperCase() ?? "";
  return {
    text: [...labelledLines([["Method", METHODS.get(method) ?? method]]), ...entries].join("\n\n"),
    warnings: isWhole ? [] : ["The calendar file ends early, so details may be missing."],
  };
}

function summarise(entry: Component): string {
  const lines = labelledLines([
    [ENTRIES.get(entry.name) ?? entry.name, named(entry, "SUMMARY")[0]?.value || "(no title)"],
    ...FIELDS.map(([label, name, show]): [string, string] => [
      label,
      named(entry, name).map(show).join("; "),
    ]),
  ]);
  const description = named(entry, "DESCRIPTION")[0]?.value.trim();
  return [...lines, ...(description ? [`Description:\n${description}`] : [])].join("\n");
}

function named({ properties }: Component, name: string): Property[] {
  return properties.filter((property) => property.name === name);
}

function asWritten({ value }: Property): string {
  return value;
}

function iso(times: string): string {
  return times
    .replace(/\b(\d{4})(\d\d)(\d\d)(?!\d)/g, "$1-$2-$3")
    .replace(/T(\d\d)(\d\d)(\d\d)/g, "T$1:$2:$3");
}

/** The zone is named and never converted: Outlook's zone names are its own. */
function time({ value, parameters }: Property): string {
  const shown = iso(value).replaceAll(",", ", ");
  if (!value.includes("T")) return `${shown} (all day)`;
  if (value.includes("Z")) return shown;
  return `${shown} (${parameters.get("TZID") ?? "local time, no zone given"})`;
}

/** An all-day event ends at the start of the day after its last. */
function endTime(property: Property): string {
  const end = /^\d{8}$/.test(property.value) ? Date.parse(iso(property.value)) : Number.NaN;
  if (Number.isNaN(end)) return time(property);
  return `${new Date(end - 1).toISOString().slice(0, 10)} (last day)`;
}

function person({ value, parameters }: Property): string {
  const address = value.replace(/^mailto:/i, "");
  const name = parameters.get("CN");
  const who = name && name !== address ? `${name} <${address}>` : address;
  const isOptional = parameters.get("ROLE")?.toUpperCase() === "OPT-PARTICIPANT";
  const notes = [parameters.get("PARTSTAT")?.toLowerCase(), isOptional && "optional"].filter(
    Boolean,
  );
  return notes.length > 0 ? `${who} (${notes.join(", ")})` : who;
}
