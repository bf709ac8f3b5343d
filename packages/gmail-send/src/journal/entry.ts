import * as v from "valibot";

export const HOUR_MS = 3_600_000;

const Hash = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
// Some ISO forms, such as the offset "+01", are not dates to JavaScript.
const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => Date.parse(time) >= 0),
);
const Seconds = v.optional(v.pipe(v.number(), v.minValue(0)));

/** One send. docs/journal.md describes each field; those that version 1 lacks are optional. */
export const Entry = v.object({
  ref: v.pipe(v.string(), v.regex(/^[\da-f]{12}$/)),
  state: v.picklist(["sending", "sent", "unknown", "released"]),
  at: Time,
  seenAt: v.optional(Time),
  keepUntil: Time,

  message: Hash,
  envelope: v.optional(Hash),
  recipients: v.optional(v.array(Hash)),
  subject: v.optional(Hash),
  body: v.optional(Hash),
  thread: v.optional(Hash),
  root: v.optional(Hash),
  grant: v.optional(Hash),

  pid: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  endsWithin: Seconds,
  lapsesAfter: Seconds,
  pausesFor: Seconds,
  clockOffset: v.optional(v.number()),
});
export type Entry = v.InferOutput<typeof Entry>;

/** An entry stamped by a clock that ran ahead is counted from when that was first seen. */
export function ageMs({ at, seenAt = at }: Entry): number {
  const age = Date.now() - Date.parse(at);
  return age >= 0 ? age : Math.max(0, Date.now() - Date.parse(seenAt));
}

export function isFromTheFuture({ at, seenAt = at }: Entry, now: string): boolean {
  // Comparing as text is only a quick first test, since an editor may have spelt a time otherwise.
  return at > now && Date.parse(at) > Date.now() && Date.parse(seenAt) > Date.now();
}

/** What is left of a period that began with the entry, in whole seconds. */
export function secondsLeft(entry: Entry, periodSeconds: number): number {
  return Math.max(0, Math.ceil(periodSeconds - ageMs(entry) / 1000));
}

/** The state as it is now. `isOurs` says whether this very process is sending it. */
export function stateOf(entry: Entry, isOurs = false): Entry["state"] {
  const { state, pid, endsWithin = HOUR_MS / 1000, lapsesAfter } = entry;
  if (state === "unknown" && lapsesAfter && secondsLeft(entry, lapsesAfter) === 0)
    return "released";
  if (state !== "sending" || isOurs) return state;
  // A send whose process died in flight has an unknown outcome, though no one could record that.
  // Its pid may be another process's by now, even this one's, so its call's time limit counts too.
  const isAlive = pid !== undefined && pid !== process.pid && isRunning(pid);
  return isAlive && secondsLeft(entry, endsWithin) > 0 ? "sending" : "unknown";
}

export function stillMatters(entry: Entry): boolean {
  const state = stateOf(entry);
  return state === "sending" || state === "unknown" || Date.parse(entry.keepUntil) > Date.now();
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
