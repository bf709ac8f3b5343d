import type { Entry } from "../journal/entry.ts";

const BEFORE_SECONDS = 60;
/** Gmail can take its time over a message that it has accepted. */
const AFTER_SECONDS = 3600;

/**
 * A search that finds the message of this entry, if it went. It holds no address or subject,
 * since it goes into a failure. Gmail dates mail by its own clock, so both clocks are covered.
 */
export function sentSearch({ at, clockOffset = 0 }: Entry): string {
  const dispatchedAt = Math.floor(Date.parse(at) / 1000);
  const times = [dispatchedAt, dispatchedAt + clockOffset];
  return `in:sent after:${Math.min(...times) - BEFORE_SECONDS} before:${Math.max(...times) + AFTER_SECONDS}`;
}
