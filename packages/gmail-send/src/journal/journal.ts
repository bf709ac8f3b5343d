import { randomBytes } from "node:crypto";
import { type Entry, stillMatters } from "./entry.ts";

/** However old they look. A clock that runs ahead for a while must not make the journal forget. */
const NEWEST_KEPT = 1000;

export interface Ledger {
  key: string;
  /** Oldest change first. */
  entries: Entry[];
}

export interface Change {
  /** Each replaces the entry with its ref, or is added. */
  put?: Entry[];
  /** The ref of a send in flight that never left. */
  forget?: string;
}

/** The record of sends: on disk for all processes that share a folder, or in memory for one. */
export interface Journal {
  readonly folder?: string;
  read(): Ledger;
  /**
   * Stores the change that `revise` returns. It may be called many times, on the newest ledger each
   * time, and must return undefined once that shows its change.
   */
  update(revise: (ledger: Ledger) => Change | undefined): void;
}

export function newKey(): string {
  return randomBytes(32).toString("hex");
}

export function withChange(entries: Entry[], { put = [], forget }: Change): Entry[] {
  const replaced = new Set([forget, ...put.map(({ ref }) => ref)]);
  return [...entries.filter(({ ref }) => !replaced.has(ref)), ...put];
}

export function pruned(entries: Entry[]): Entry[] {
  const firstKept = entries.length - NEWEST_KEPT;
  return entries.filter((entry, index) => index >= firstKept || stillMatters(entry));
}

export function memoryJournal(): Journal {
  const ledger: Ledger = { key: newKey(), entries: [] };
  return {
    read: () => ledger,
    update(revise) {
      for (let change = revise(ledger); change; change = revise(ledger)) {
        const entries = withChange(ledger.entries, change);
        ledger.entries = entries.length % NEWEST_KEPT === 0 ? pruned(entries) : entries;
      }
    },
  };
}
