import { invalidInput } from "./failure.ts";
import { valueFlag } from "./flags.ts";

const MINUTE_MS = 60_000;

export const TIME_ZONE_FLAG = valueFlag(
  "ZONE",
  "Read and write dates in this IANA time zone, such as Europe/Oslo. Default: this machine's.",
  (given, name) => {
    const zone = ianaName(given.trim());
    if (zone) return zone;
    throw invalidInput(`${name} takes an IANA name, such as Europe/Oslo or UTC.`);
  },
);

function ianaName(timeZone: string): string | undefined {
  // Intl also takes a bare offset, which `Date` would read as UTC.
  if (!/^[a-z]/i.test(timeZone)) return undefined;
  try {
    return Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/**
 * Makes the chosen zone the process's own, so that `Date` works in it without the locale data that
 * Intl is slow to load. Naming the host's zone does take that data, so it waits for first use.
 */
export function adoptZone(chosen: string | undefined): () => string {
  if (chosen) process.env.TZ = chosen;
  let zone = chosen;
  return () => {
    zone ??= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
    return zone;
  };
}

/** RFC 3339 to the second, with the offset that the local zone had at that instant. */
export function localTime(date: Date): string {
  const offset = -Math.round(date.getTimezoneOffset());
  const clock = new Date(date.getTime() + offset * MINUTE_MS).toISOString().replace(/\.\d+Z$/, "");
  if (offset === 0) return `${clock}Z`;
  const hoursAndMinutes = new Date(Math.abs(offset) * MINUTE_MS).toISOString().slice(11, 16);
  return `${clock}${offset < 0 ? "-" : "+"}${hoursAndMinutes}`;
}

/** The first instant of a local day, which is not 00:00 where the clocks skip that hour. */
export function startOfDay(year: number, month: number, day: number): Date | undefined {
  return isRealDay(year, month, day) ? new Date(year, month - 1, day) : undefined;
}

/** An RFC 3339 time. Its seconds may be left out, and without an offset it is local. */
export function parseTime(text: string): Date | undefined {
  const [, year, month, day] =
    /^(\d{4})-(\d\d)-(\d\d)T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?$/i.exec(text) ?? [];
  const date = new Date(text.toUpperCase());
  const isReal = isRealDay(Number(year), Number(month), Number(day));
  return isReal && !Number.isNaN(date.getTime()) ? date : undefined;
}

/** `Date` would take February 30 for a day in March. */
function isRealDay(year: number, month: number, day: number): boolean {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
}

/** As Gmail's `after:` and `before:` take an instant. */
export function epochSeconds(date: Date): number {
  return Math.floor(date.getTime() / 1000);
}
