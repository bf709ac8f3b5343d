import { Failure, shellWord } from "@triptych-mcp/core/base";
import { type Entry, HOUR_MS, stateOf } from "../journal/journal.ts";
import type { Fingerprint } from "./fingerprint.ts";

export function checkRepeat(
  entries: Entry[],
  print: Fingerprint,
  windowSeconds: number,
  journalFolder: string | undefined,
): void {
  for (const entry of entries.filter(({ envelope }) => envelope === print.envelope)) {
    const state = stateOf(entry);
    if (state === "unknown") {
      const way = journalFolder
        ? `the operator can run: gmail-send journal release ${entry.ref} --journal ${shellWord(journalFolder)}`
        : "the operator can restart gmail-send.";
      throw new Failure(
        "duplicate_send",
        `A send to these recipients with this subject has an unknown outcome, so this one was not sent. Do not reword it. Ask the person to check Sent; if it is not there, ${way}`,
      );
    }
    if (entry.message !== print.message) continue;
    if (state === "sending") throw stillInFlight();
    if (state === "sent" && Date.now() - Date.parse(entry.at) < windowSeconds * 1000) {
      throw new Failure(
        "duplicate_send",
        `This message was already sent at ${entry.at}. Do not send it again.`,
      );
    }
  }
}

export function stillInFlight(): Failure {
  return new Failure(
    "duplicate_send",
    "A send to these recipients with this subject is still in flight, so this one was not sent. Do not repeat it; ask the person to check Sent.",
  );
}

/** Every entry counts, whatever its state: one that provably never left is not in the journal. */
export function checkHourlyCap(entries: Entry[], most: number): void {
  const ages = entries.map(({ at }) => Date.now() - Date.parse(at)).filter((age) => age < HOUR_MS);
  if (ages.length < most) return;
  const blocking = ages.sort((a, b) => a - b)[most - 1];
  throw new Failure(
    "policy_refused",
    `The operator allows ${most} sends an hour, and they are used, so nothing was sent. Wait, or save a draft with gmail-write.`,
    {
      retryAfterSeconds:
        blocking === undefined ? undefined : Math.ceil((HOUR_MS - blocking) / 1000),
    },
  );
}
