import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type Call, Failure, unlessAborted } from "@triptych-mcp/core/base";
import type { Email } from "../email.ts";
import { type Entry, HOUR_MS, type Journal, type Ledger, sendingHere } from "../journal/journal.ts";
import { checkAllowList } from "./allow-list.ts";
import { confirmWithPerson } from "./confirm.ts";
import { type Fingerprint, fingerprinter } from "./fingerprint.ts";
import { checkHourlyCap, checkRepeat, stillInFlight } from "./repeats.ts";

const POLL_MS = 50;

interface Policy {
  allowed?: string[];
  confirm: boolean;
  maxPerHour?: number;
  repeatWindowSeconds: number;
}

type Outcome = "sent" | "unknown" | "never left";
type PrintFor = (key: string) => Fingerprint;

/** Everything that stands between a valid message and its one dispatch. */
export class Guards {
  readonly #journal: Journal;
  readonly #policy: Policy;

  constructor(journal: Journal, policy: Policy) {
    this.#journal = journal;
    this.#policy = policy;
  }

  async sendOnce(email: Email, call: Call, dispatch: () => Promise<void>): Promise<void> {
    const { allowed, confirm } = this.#policy;
    if (allowed) checkAllowList(email, allowed);
    const printFor = fingerprinter(email);
    if (confirm) {
      // The person is not asked about a message that would be refused anyway.
      this.#checkRecord(this.#journal.read(), printFor);
      await confirmWithPerson(email, call);
    }

    const ref = randomBytes(6).toString("hex");
    let outcome: Outcome = "never left";
    sendingHere.add(ref);
    try {
      await this.#claim(ref, printFor, call);
      outcome = "unknown";
      await dispatch();
      outcome = "sent";
    } catch (error) {
      if (error instanceof Failure && error.outcome === "not_applied") outcome = "never left";
      throw error;
    } finally {
      this.#settle(ref, outcome);
      sendingHere.delete(ref);
    }
  }

  #checkRecord({ key, entries }: Ledger, printFor: PrintFor): void {
    const { repeatWindowSeconds, maxPerHour } = this.#policy;
    checkRepeat(entries, printFor(key), repeatWindowSeconds, this.#journal.folder);
    if (maxPerHour !== undefined) checkHourlyCap(entries, maxPerHour);
  }

  /**
   * Checks and records in one step, before dispatch. While another send with the same recipients
   * and subject is in flight this waits, since that one's outcome may yet be unknown.
   */
  async #claim(ref: string, printFor: PrintFor, call: Call): Promise<void> {
    const keptForSendingMs = call.remainingMs() / 2;
    for (;;) {
      let mustWait = false;
      this.#journal.update((ledger) => {
        if (ledger.entries.some((entry) => entry.ref === ref)) return undefined;
        this.#checkRecord(ledger, printFor);
        const print = printFor(ledger.key);
        mustWait = ledger.entries.some(
          ({ state, envelope }) => state === "sending" && envelope === print.envelope,
        );
        if (mustWait) return undefined;
        return [
          ...ledger.entries.filter(isWorthKeeping),
          { ref, ...this.#stamp("sending"), ...print, pid: process.pid },
        ];
      });
      if (!mustWait) return;
      if (call.remainingMs() < keptForSendingMs) throw stillInFlight();
      await unlessAborted(sleep(POLL_MS), call.signal);
    }
  }

  #settle(ref: string, outcome: Outcome): void {
    try {
      this.#journal.update(({ entries }) => {
        const entry = entries.find((each) => each.ref === ref && each.pid !== undefined);
        if (!entry) return undefined;
        const others = entries.filter((each) => each !== entry);
        return outcome === "never left"
          ? others
          : [...others, { ...entry, ...this.#stamp(outcome), pid: undefined }];
      });
    } catch {
      // The caller must still hear the true outcome. The entry stays, reads as unknown, and blocks.
    }
  }

  #stamp(state: Entry["state"]): Pick<Entry, "state" | "at" | "keepUntil"> {
    const keepMs = Math.max(HOUR_MS, this.#policy.repeatWindowSeconds * 1000);
    return {
      state,
      at: new Date().toISOString(),
      keepUntil: new Date(Date.now() + keepMs).toISOString(),
    };
  }
}

function isWorthKeeping({ state, keepUntil }: Entry): boolean {
  return state === "sending" || state === "unknown" || Date.parse(keepUntil) > Date.now();
}
