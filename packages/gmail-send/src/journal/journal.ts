import { randomBytes } from "node:crypto";
import * as v from "valibot";

export const HOUR_MS = 3_600_000;

const Hash = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
// Some ISO forms, such as the offset "+01", are not dates to JavaScript.
const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => Date.parse(time) >= 0),
);

const Entry = v.object({
  ref: v.pipe(v.string(), v.regex(/^[\da-f]{12}$/)),
  state: v.picklist(["sending", "sent", "unknown", "released"]),
  at: Time,
  /** When pruning may drop it, once it is sent or released. */
  keepUntil: Time,
  /** A keyed hash of the recipients, subject, body and attachments. */
  message: Hash,
  /** A keyed hash of the recipients and subject alone. */
  envelope: Hash,
  /** The process that is sending it, while it is. */
  pid: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
});
export type Entry = v.InferOutput<typeof Entry>;

/** The stored format. docs/journal.md describes it, and every later release must still open it. */
export const Ledger = v.object({
  format: v.literal("triptych-send-journal"),
  version: v.literal(1),
  key: v.pipe(v.string(), v.regex(/^[\da-f]{64}$/)),
  entries: v.array(Entry),
});
export type Ledger = v.InferOutput<typeof Ledger>;

/** The record of sends: on disk for all processes that share a folder, or in memory for one. */
export interface Journal {
  readonly folder?: string;
  read(): Ledger;
  /**
   * Stores the entries that `revise` returns. It may be called many times, on the newest ledger
   * each time, and must return undefined once that shows its change.
   */
  update(revise: (ledger: Ledger) => Entry[] | undefined): void;
}

export function emptyLedger(): Ledger {
  return {
    format: "triptych-send-journal",
    version: 1,
    key: randomBytes(32).toString("hex"),
    entries: [],
  };
}

export function memoryJournal(): Journal {
  const ledger = emptyLedger();
  return {
    read: () => ledger,
    update(revise) {
      ledger.entries = revise(ledger) ?? ledger.entries;
    },
  };
}

/** Refs that this process is sending now. A restarted process can have its predecessor's pid. */
export const sendingHere = new Set<string>();

/** A send whose process died in flight has an unknown outcome, though no one could record that. */
export function stateOf({ state, at, pid, ref }: Entry): Entry["state"] {
  if (state !== "sending") return state;
  // By now its pid may belong to any process, as after a reboot.
  if (Date.now() - Date.parse(at) > HOUR_MS) return "unknown";
  const isAlive = pid === process.pid ? sendingHere.has(ref) : pid !== undefined && isRunning(pid);
  return isAlive ? "sending" : "unknown";
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
