import { randomBytes } from "node:crypto";
import type { Call, FailureDetails } from "@triptych-mcp/core/base";
import { isRequestQuota } from "@triptych-mcp/core/google";
import { ageMs, type Entry, HOUR_MS, isFromTheFuture, stateOf } from "../journal/entry.ts";
import { startHeartbeat } from "../journal/heartbeat.ts";
import type { Change, Journal, Ledger } from "../journal/journal.ts";
import type { PrintFor } from "./fingerprint.ts";
import { checkHourlyCap, checkNamedWait } from "./limits.ts";
import { checkRepeat } from "./repeats.ts";

/** Google's request quota refuses before Gmail sees a request, so that doubt need not last. */
const QUOTA_BLOCK_SECONDS = 60;
/** For a process to record an outcome after its call's time has run out. */
const SETTLING_SECONDS = 10;

export interface RecordRules {
  maxPerHour?: number;
  repeatWindowSeconds: number;
}

/** The journal as the guards use it: check a send against it, enter the send, record how it ended. */
export class SendRecord {
  readonly #journal: Journal;
  readonly #rules: RecordRules;
  /** What this process has in flight, each with the way to stop its heartbeat. */
  readonly #inFlight = new Map<string, (() => void) | undefined>();

  constructor(journal: Journal, rules: RecordRules) {
    this.#journal = journal;
    this.#rules = rules;
  }

  /** Throws if the send is refused. Returns a send in flight that it would have to wait for. */
  check(printFor: PrintFor): Entry | undefined {
    let ahead: Entry | undefined;
    this.#update((ledger) => {
      ahead = this.#judge(ledger, printFor);
      return undefined;
    });
    return ahead;
  }

  /** Checks and enters the send in one step. Returns its entry, or undefined if it must wait. */
  enter(printFor: PrintFor, call: Call): Entry | undefined {
    const ref = randomBytes(6).toString("hex");
    const endsWithin = Math.ceil(call.remainingMs() / 1000) + SETTLING_SECONDS;
    let entered: Entry | undefined;
    this.#update((ledger) => {
      entered = ledger.entries.findLast((entry) => entry.ref === ref);
      if (entered || this.#judge(ledger, printFor)) return undefined;
      const { envelopes: _, bareSubject: __, ...print } = printFor(ledger.key);
      return { put: [{ ref, ...this.#stamp("sending"), ...print, pid: process.pid, endsWithin }] };
    });
    const { folder } = this.#journal;
    if (entered) this.#inFlight.set(ref, folder ? startHeartbeat(folder) : undefined);
    return entered;
  }

  sent(entry: Entry, clockOffsetMs: number): void {
    this.#settle(entry, {
      ...entry,
      ...this.#stamp("sent"),
      clockOffset: storedOffset(clockOffsetMs),
    });
  }

  neverLeft(entry: Entry): void {
    this.#settle(entry, undefined);
  }

  /** Returns the entry as it now stands. */
  inDoubt(entry: Entry, details: FailureDetails, clockOffsetMs: number): Entry {
    const { limit, isWaitNamed, retryAfterSeconds } = details;
    const flightSeconds = ageMs(entry) / 1000;
    const fromNow = (seconds = 0): number => flightSeconds + seconds;
    const unknown: Entry = {
      ...entry,
      state: "unknown",
      lapsesAfter: isRequestQuota(limit) ? fromNow(QUOTA_BLOCK_SECONDS) : undefined,
      pausesFor: isWaitNamed ? fromNow(retryAfterSeconds) : undefined,
      clockOffset: storedOffset(clockOffsetMs),
    };
    this.#settle(entry, unknown);
    return unknown;
  }

  #judge({ key, entries }: Ledger, printFor: PrintFor): Entry | undefined {
    const { repeatWindowSeconds: windowSeconds, maxPerHour } = this.#rules;
    const print = printFor(key);
    const ahead = checkRepeat(entries, print, {
      windowSeconds,
      journalFolder: this.#journal.folder,
      stateOf: (entry) => stateOf(entry, this.#inFlight.has(entry.ref)),
    });
    checkNamedWait(entries, print);
    if (maxPerHour !== undefined) checkHourlyCap(entries, maxPerHour);
    return ahead;
  }

  /** First notes any entry from the future, so that no wait is counted from a clock's mistake. */
  #update(revise: (ledger: Ledger) => Change | undefined): void {
    this.#journal.update((ledger) => {
      const seenAt = new Date().toISOString();
      const early = ledger.entries.filter((entry) => isFromTheFuture(entry, seenAt));
      return early.length > 0
        ? { put: early.map((entry) => ({ ...entry, seenAt })) }
        : revise(ledger);
    });
  }

  #settle({ ref }: Entry, settled: Entry | undefined): void {
    try {
      this.#journal.update(({ entries }) => {
        if (!entries.some((entry) => entry.ref === ref && entry.endsWithin)) return undefined;
        return settled
          ? { put: [{ ...settled, pid: undefined, endsWithin: undefined }] }
          : { forget: ref };
      });
    } catch {
      // The caller must still hear the true outcome. The entry stays, reads as unknown, and blocks.
    }
    this.#inFlight.get(ref)?.();
    this.#inFlight.delete(ref);
  }

  #stamp(state: Entry["state"]): Pick<Entry, "state" | "at" | "keepUntil"> {
    const keepMs = Math.max(HOUR_MS, this.#rules.repeatWindowSeconds * 1000);
    return {
      state,
      at: new Date().toISOString(),
      keepUntil: new Date(Date.now() + keepMs).toISOString(),
    };
  }
}

/** In seconds and to the minute, so that a clock that is right leaves no trace. */
function storedOffset(clockOffsetMs: number): number | undefined {
  return Math.round(clockOffsetMs / 60_000) * 60 || undefined;
}
