import { errorCode, Failure } from "@triptych-mcp/core/base";
import type { Entry } from "./entry.ts";
import {
  clearBefore,
  type Generation,
  highestGeneration,
  readArchive,
  readGeneration,
  writeArchive,
  writeGeneration,
} from "./files.ts";
import { type Change, type Journal, type Ledger, newKey, pruned, withChange } from "./journal.ts";

const MAX_ROUNDS = 500;
/** Past this, settled entries move to the archive, so that a send rewrites only a small file. */
const MAX_RECENT_ENTRIES = 64;

interface Newest {
  number: number;
  generation: Generation;
  ledger: Ledger;
}

interface Archive {
  name: string | undefined;
  entries: Entry[];
  refs: Set<string>;
}

function archiveOf(name: string | undefined, entries: Entry[]): Archive {
  return { name, entries, refs: new Set(entries.map(({ ref }) => ref)) };
}

/**
 * A journal that processes share without a lock, so that none can die holding one.
 *
 * Each change writes the next generation, `journal-N.json`, by a hard link, which fails if another
 * process took that number first. The highest number is the journal. A slow writer can take a number
 * that was already used and cleared away, so a change counts only once a fresh read shows it.
 */
export class DiskJournal implements Journal {
  readonly folder: string;
  /** An archive never changes, so each is read once. */
  #archive = archiveOf(undefined, []);

  constructor(folder: string) {
    this.folder = folder;
  }

  read(): Ledger {
    return this.#untilDone(() => this.#readNewest()).ledger;
  }

  update(revise: (ledger: Ledger) => Change | undefined): void {
    let hasWritten = false;
    const { number, generation } = this.#untilDone(() => {
      const newest = this.#readNewest();
      const change = newest && revise(newest.ledger);
      if (!newest || !change) return newest;
      this.#writeAfter(newest, change);
      hasWritten = true;
      return undefined;
    });
    if (!hasWritten) return;
    try {
      clearBefore(this.folder, number, generation);
    } catch {
      // The change is made, and old files do no harm.
    }
  }

  /** Undefined if another process wrote meanwhile, since what was read may be a slow writer's. */
  #readNewest(): Newest | undefined {
    const number = highestGeneration(this.folder);
    const generation = number
      ? readGeneration(this.folder, number)
      : { key: newKey(), entries: [] };
    const { key, archive: name, entries: recent } = generation;
    if (name !== this.#archive.name) {
      this.#archive = archiveOf(name, name ? readArchive(this.folder, number, name) : []);
    }
    if (highestGeneration(this.folder) !== number) return undefined;
    const { entries: archived, refs } = this.#archive;
    // Only a release changes an archived entry, and a send should not pay to look for one.
    const entries = recent.some(({ ref }) => refs.has(ref))
      ? withChange(archived, { put: recent })
      : archived.concat(recent);
    return { number, generation, ledger: { key, entries } };
  }

  #writeAfter({ number, generation, ledger }: Newest, change: Change): void {
    const next = { ...generation, entries: withChange(generation.entries, change) };
    if (next.entries.filter(isSettled).length > MAX_RECENT_ENTRIES) {
      const entries = pruned(withChange(ledger.entries, change)).filter(isSettled);
      next.archive = writeArchive(this.folder, number + 1, entries);
      next.entries = next.entries.filter((entry) => !isSettled(entry));
      this.#archive = archiveOf(next.archive, entries);
    }
    writeGeneration(this.folder, number + 1, next);
  }

  /** Repeats `round` until it has a result, also whenever another process got in between. */
  #untilDone<T>(round: () => T | undefined): T {
    let code = "EBUSY";
    for (let rounds = 0; rounds < MAX_ROUNDS; rounds += 1) {
      try {
        const result = round();
        if (result) return result;
      } catch (error) {
        if (error instanceof Failure) throw error;
        code = errorCode(error);
        if (code !== "EEXIST" && code !== "ENOENT") break;
      }
    }
    throw unusableJournal(this.folder, code);
  }
}

export function unusableJournal(folder: string, code: string): Failure {
  const cause = code === "ENOSPC" || code === "EDQUOT" ? `${code}: the disk is full` : code;
  return new Failure(
    "unavailable",
    `The send journal cannot be used (${cause}), so nothing is sent. The operator must make ${folder} a writable folder on a local disk with hard links, name another with --journal DIR, or give up the guard across restarts with --no-journal.`,
  );
}

function isSettled({ state }: Entry): boolean {
  return state !== "sending";
}
