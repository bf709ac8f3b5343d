import { Failure } from "@triptych-mcp/core/base";
import { ageMs, type Entry, HOUR_MS, secondsLeft } from "../journal/entry.ts";
import type { Fingerprint } from "./fingerprint.ts";

/** Every entry counts, whatever its state: one that provably never left is not in the journal. */
export function checkHourlyCap(entries: Entry[], most: number): void {
  const ages = entries.map(ageMs).filter((age) => age < HOUR_MS);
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

/** A send before the time that Gmail named would only add another unknown outcome. */
export function checkNamedWait(entries: Entry[], print: Fingerprint): void {
  for (const entry of entries) {
    if (!entry.pausesFor || entry.grant !== print.grant) continue;
    const retryAfterSeconds = secondsLeft(entry, entry.pausesFor);
    if (retryAfterSeconds === 0) continue;
    throw new Failure(
      "rate_limited",
      "Gmail has refused a send for one of its limits and named a time, so nothing was sent. Wait retryAfterSeconds, or save a draft with gmail-write.",
      { retryable: true, retryAfterSeconds },
    );
  }
}
