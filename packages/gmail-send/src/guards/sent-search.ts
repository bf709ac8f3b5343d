const BEFORE_SECONDS = 60;
/** Gmail can take its time over a message that it has accepted. */
const AFTER_SECONDS = 3600;

/**
 * A search that finds a message dispatched at this time, if it went. It holds no address or subject,
 * since it goes into a failure. Gmail dates mail by its own clock, so both clocks are covered.
 */
export function sentSearch(dispatchedAtMs: number, clockOffsetMs = 0): string {
  const times = [dispatchedAtMs, dispatchedAtMs + clockOffsetMs].map((ms) => Math.floor(ms / 1000));
  return `in:sent after:${Math.min(...times) - BEFORE_SECONDS} before:${Math.max(...times) + AFTER_SECONDS}`;
}
