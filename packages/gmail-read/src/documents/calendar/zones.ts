import { type Component, named, type Property } from "./syntax.ts";

// A "clock" is a time as a wall clock shows it, in milliseconds as if that were UTC.

const MINUTE = 60_000;
const DAY = 86_400_000;
const WEEKDAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];

/** NaN unless the value is a date with a time. */
export function clockOf(value: string): number {
  const [, year, month, day, hour, minute, second = "00"] =
    /^(\d{4})-?(\d\d)-?(\d\d)T(\d\d):?(\d\d):?(\d\d)?Z?$/i.exec(value.trim()) ?? [];
  return year ? Date.parse(`${year}-${month}-${day}T${hour}:${minute}:${second}Z`) : Number.NaN;
}

/** The time zones that a calendar's times may name. */
export class Zones {
  readonly #defined: Map<string | undefined, Component>;
  readonly #known = new Map<string, Intl.DateTimeFormat | undefined>();

  constructor(components: Component[]) {
    const zones = components.filter(({ name }) => name === "VTIMEZONE");
    this.#defined = new Map(zones.map((zone) => [named(zone, "TZID")[0]?.value, zone]));
  }

  /** Minutes east of UTC, or undefined when neither the file nor the system knows the zone. */
  offset(zone: string, clock: number): number | undefined {
    if (Number.isNaN(clock)) return undefined;
    const definition = this.#defined.get(zone);
    // Only a place's name is surer than the file, whose "GMT" may be London with its summer time.
    const format = definition && !zone.includes("/") ? undefined : this.#format(zone);
    if (format) return knownOffset(format, clock);
    return definition && definedOffset(definition, clock);
  }

  #format(zone: string): Intl.DateTimeFormat | undefined {
    // The system also takes abbreviations such as "BST", and for other places than people mean.
    if (!/\/|^(UTC|GMT)$/.test(zone)) return undefined;
    if (!this.#known.has(zone)) {
      try {
        const options = { timeZone: zone, timeZoneName: "longOffset" } as const;
        this.#known.set(zone, new Intl.DateTimeFormat("en", options));
      } catch {
        this.#known.set(zone, undefined);
      }
    }
    return this.#known.get(zone);
  }
}

function minutesOf(offset: string | undefined): number | undefined {
  const [, sign, hours, minutes] = /([+-])(\d\d):?(\d\d)/.exec(offset ?? "") ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : undefined;
}

/** A time that a change of the clocks skips or repeats has the earlier offset (RFC 5545 3.3.5). */
function knownOffset(format: Intl.DateTimeFormat, clock: number): number {
  const at = (instant: number): number => minutesOf(format.format(instant)) ?? 0;
  const [before, after] = [at(clock - DAY), at(clock + DAY)];
  const fits = (offset: number): boolean => at(clock - offset * MINUTE) === offset;
  return !fits(before) && fits(after) ? after : before;
}

function definedOffset({ components: observances }: Component, clock: number): number | undefined {
  let latest = { since: Number.NEGATIVE_INFINITY, offset: Number.NaN };
  let earliest = { since: Number.POSITIVE_INFINITY, offset: Number.NaN };
  for (const observance of observances) {
    const value = (name: string): string | undefined => named(observance, name)[0]?.value;
    const to = minutesOf(value("TZOFFSETTO"));
    const from = minutesOf(value("TZOFFSETFROM")) ?? to;
    const start = clockOf(value("DTSTART") ?? "16010101T000000");
    const repeats = onsets(named(observance, "RRULE")[0], start, clock);
    if (to === undefined || from === undefined || !repeats) return undefined;
    const listed = named(observance, "RDATE").flatMap((each) => each.value.split(",").map(clockOf));
    for (const onset of [start, ...listed, ...repeats]) {
      const since = onset + Math.max(0, to - from) * MINUTE;
      if (since <= clock && since > latest.since) latest = { since, offset: to };
      if (since < earliest.since) earliest = { since, offset: from };
    }
  }
  return [latest.offset, earliest.offset].find(Number.isFinite);
}

/** A yearly rule's last two onsets up to the clock's year. Undefined for any other kind of rule. */
function onsets(rule: Property | undefined, start: number, clock: number): number[] | undefined {
  if (!rule) return [];
  const part = (name: string): string | undefined =>
    new RegExp(`(?:^|;)${name}=([^;]*)`).exec(rule.value.toUpperCase())?.[1];
  if (part("FREQ") !== "YEARLY" || part("BYYEARDAY")) return undefined;
  const first = new Date(start);
  const until = Number(part("UNTIL")?.slice(0, 4) ?? Number.POSITIVE_INFINITY);
  const counted = first.getUTCFullYear() + Number(part("COUNT") ?? Number.POSITIVE_INFINITY) - 1;
  const lastYear = Math.min(new Date(clock).getUTCFullYear(), until, counted);
  const month = Number(part("BYMONTH") ?? first.getUTCMonth() + 1) - 1;
  const [, ordinal, weekday] = /^([+-]?\d)?(\w\w)$/.exec(part("BYDAY") ?? "") ?? [];
  const dates = part("BYMONTHDAY")?.split(",").map(Number) ?? (weekday ? [] : [first.getUTCDate()]);
  const place = Number(ordinal ?? part("BYSETPOS") ?? 1);
  const timeOfDay = ((start % DAY) + DAY) % DAY;
  const end = clockOf(part("UNTIL") ?? "") + DAY;

  return [lastYear - 1, lastYear].flatMap((year) => {
    const days = Array.from(
      { length: 31 },
      (_, index) => new Date(Date.UTC(year, month, index + 1)),
    )
      .filter((day) => day.getUTCMonth() === month)
      .filter((day) => !weekday || WEEKDAYS[day.getUTCDay()] === weekday)
      .filter((day) => dates.length === 0 || dates.includes(day.getUTCDate()));
    // Windows writes the last of a month as its fifth.
    const onset = Number(days.at(place > 0 ? place - 1 : place) ?? days.at(-1)) + timeOfDay;
    return onset >= start && !(onset > end) ? [onset] : [];
  });
}
