import { invalidInput } from "./failure.ts";
import { valueFlag } from "./flags.ts";

export const TIME_ZONE_FLAG = valueFlag(
  "ZONE",
  "Read and write dates in this IANA time zone, such as Europe/Oslo. Default: this machine's.",
  (zone, name) => {
    try {
      return Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
    } catch {
      throw invalidInput(`${name} takes an IANA name, such as Europe/Oslo or UTC.`);
    }
  },
);

/** The chosen zone, or else the host's. Finding that loads locale data, so it waits for first use. */
export function zoneOf(chosen: string | undefined): () => string {
  let zone = chosen;
  return () => {
    zone ??= Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
    return zone;
  };
}
