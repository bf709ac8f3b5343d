import { joinNotes, localTime } from "@triptych-mcp/core/base";
import type { Invitation } from "../../model.ts";
import { UnreadableError } from "../content.ts";
import { type Component, named, type Property, parseCalendar, unfold } from "./syntax.ts";
import { clockOf, Zones } from "./zones.ts";

const MINUTE = 60_000;
const DAY = 86_400_000;

const STATUS_OF_METHOD = new Map<string, Invitation["status"]>([
  ["CANCEL", "cancelled"],
  ["COUNTER", "proposal"],
  ["REPLY", "answer"],
]);

/** A calendar file's first event, in local time. Undefined when it has none with a start. */
export function invitationIn(bytes: Uint8Array, declaredCharset?: string): Invitation | undefined {
  const components = componentsIn(bytes, declaredCharset);
  const events = components.filter(({ name }) => name === "VEVENT");
  // A series comes with those of its occurrences that were moved.
  const event = events.find((each) => named(each, "RECURRENCE-ID").length === 0) ?? events[0];
  const times = event && timesOf(event, new Zones(components));
  if (!event || !times) return undefined;

  const value = (name: string): string | undefined => named(event, name)[0]?.value;
  const method = components.flatMap((each) => named(each, "METHOD"))[0]?.value.toUpperCase();
  const isCancelled = value("STATUS")?.toUpperCase() === "CANCELLED";
  const notes = [
    times.note,
    value("RECURRENCE-ID") && "This is about one occurrence of a series.",
    value("RRULE") && "It repeats, and start is its first time.",
    events.length > 1 && `The file holds ${events.length} events, which get_attachment reads.`,
  ];
  return {
    title: value("SUMMARY"),
    start: times.start,
    end: times.end,
    location: value("LOCATION") || value("X-GOOGLE-CONFERENCE"),
    organizer: value("ORGANIZER")?.replace(/^mailto:/i, ""),
    repeats: value("RRULE"),
    status: isCancelled ? "cancelled" : STATUS_OF_METHOD.get(method ?? ""),
    note: joinNotes(notes),
  };
}

function componentsIn(bytes: Uint8Array, declaredCharset: string | undefined): Component[] {
  try {
    return parseCalendar(unfold(bytes, { declaredCharset }).text).components;
  } catch (error) {
    if (error instanceof UnreadableError) return [];
    throw error;
  }
}

type Times = Pick<Invitation, "start" | "end" | "note">;

function timesOf(event: Component, zones: Zones): Times | undefined {
  const [start, end, duration] = ["DTSTART", "DTEND", "DURATION"].map(
    (name) => named(event, name)[0],
  );
  if (!start) return undefined;
  const length = lengthOf(duration?.value);
  if (!/T/i.test(start.value)) return wholeDays(start, end, length);

  const clock = clockOf(start.value);
  if (Number.isNaN(clock)) return undefined;
  // Days of a duration follow the wall clock, and hours do not (RFC 5545 3.3.6).
  const ending = end
    ? shown(end, clockOf(end.value), zones)
    : length && shown(start, clock + length.days, zones, length.time);
  const beginning = shown(start, clock, zones);
  const hasOffset = /(Z|[+-]\d\d:\d\d)$/.test(beginning ?? "");
  const note = hasOffset ? undefined : "Its time zone is not known, so the times are as written.";
  return beginning === undefined ? undefined : { start: beginning, end: ending, note };
}

/** In local time, or as it was written when its zone is unknown. */
function shown(property: Property, clock: number, zones: Zones, later = 0): string | undefined {
  if (Number.isNaN(clock)) return undefined;
  const zone = property.parameters.get("TZID") ?? "";
  const offset = /Z$/i.test(property.value) ? 0 : zones.offset(zone, clock);
  if (offset === undefined) return new Date(clock + later).toISOString().replace(/\.\d+Z$/, "");
  return localTime(new Date(clock + later - offset * MINUTE));
}

/** The file ends an all-day event on the day after its last. People name the last. */
function wholeDays(start: Property, end: Property | undefined, length?: Length): Times | undefined {
  const first = clockOf(`${start.value}T000000`);
  if (Number.isNaN(first)) return undefined;
  const after = clockOf(`${end?.value}T000000`) || first + (length?.days ?? 0);
  const day = (clock: number): string => new Date(clock).toISOString().replace(/T.*/, "");
  return { start: day(first), end: day(Math.max(first, after - DAY)) };
}

/** Both in milliseconds. */
type Length = { days: number; time: number };

function lengthOf(duration = ""): Length | undefined {
  const match =
    /^\+?P(?:(\d{1,4})W)?(?:(\d{1,5})D)?(?:T(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,8})S)?)?$/i.exec(
      duration,
    );
  if (!match) return undefined;
  const part = (place: number): number => Number(match[place] ?? 0);
  return {
    days: (part(1) * 7 + part(2)) * DAY,
    time: (part(3) * 60 + part(4)) * MINUTE + part(5) * 1000,
  };
}
