// Seen from another container, a sender's pid says nothing. So a sender keeps touching the journal's
// folder while a send is in flight, and `journal release` looks for that.
import { statSync, utimes } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const BEAT_MS = 250;
const BEATS_AWAITED = 12;

/** Beats until the function that it returns is called. */
export function startHeartbeat(folder: string): () => void {
  const timer = setInterval(() => utimes(folder, new Date(), new Date(), () => {}), BEAT_MS);
  return () => clearInterval(timer);
}

export async function hasHeartbeat(folder: string): Promise<boolean> {
  const before = statSync(folder).mtimeMs;
  for (let beats = 0; beats < BEATS_AWAITED; beats += 1) {
    await sleep(BEAT_MS);
    if (statSync(folder).mtimeMs !== before) return true;
  }
  return false;
}
