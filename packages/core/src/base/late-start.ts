import type { Call } from "./call.ts";
import { Failure } from "./failure.ts";

const ENOUGH_FOR_A_CHANGE_MS = 10_000;

/**
 * For a change that is about to queue: a check to make when its turn comes. A change that began
 * with its call nearly over would end with an unknown outcome, so it does not begin.
 */
export function lateStartCheck(call: Call): () => void {
  const neededMs = Math.min(ENOUGH_FOR_A_CHANGE_MS, call.remainingMs() / 2);
  return () => {
    if (call.remainingMs() >= neededMs) return;
    const message =
      "The call ran out of time in the queue behind others, and did nothing. Try again.";
    throw new Failure("unavailable", message, { retryable: true });
  };
}
