import { linkSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { errorCode, Failure, parseJson, writeDurably } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { emptyLedger, type Journal, Ledger } from "./journal.ts";

/** A generation or its temporary file. Any other name, such as a backup's, is the operator's. */
const GENERATION = /^journal-([1-9]\d*)\.json(\.[\da-f-]{36}\.tmp)?$/;
const MAX_TRIES = 500;

/**
 * A journal that processes share without a lock, so that none can die holding one.
 *
 * Each change writes the whole ledger as the next generation, `journal-N.json`, by a hard link,
 * which fails if another process took that number first. The highest number is the journal. A slow
 * writer can take a number that was already used and cleared away, so a change counts only once a
 * fresh read of the highest generation shows it.
 */
export function diskJournal(folder: string): Journal {
  const pathOf = (generation: number): string => join(folder, `journal-${generation}.json`);

  function newest(): { generation: number; ledger: Ledger } {
    const names = listFiles(folder).filter((name) => name.endsWith(".json"));
    const generation = Math.max(0, ...names.map(generationOf));
    return { generation, ledger: generation ? readLedger(pathOf(generation)) : emptyLedger() };
  }

  /** Runs `step` until it has a result, trying again whenever another process got in between. */
  function persist<T>(step: () => T | undefined): T {
    let code = "UNKNOWN";
    for (let tries = 0; tries < MAX_TRIES; tries += 1) {
      try {
        const result = step();
        if (result !== undefined) return result;
      } catch (error) {
        if (error instanceof Failure) throw error;
        code = errorCode(error);
        if (code !== "EEXIST" && code !== "ENOENT") break;
      }
    }
    throw new Failure(
      "unavailable",
      `The send journal cannot be used (${code}), so nothing is sent. The operator must make ${folder} a folder on a local disk, and let this user read and write all that is in it.`,
    );
  }

  return {
    folder,
    read: () => persist(newest).ledger,
    update(revise) {
      persist(() => {
        const { generation, ledger } = newest();
        const entries = revise(ledger);
        if (!entries) return true;
        writeDurably(
          pathOf(generation + 1),
          `${JSON.stringify({ ...ledger, entries })}\n`,
          linkSync,
        );
        // Older generations go, and so do the temporary files that a crash left for them.
        for (const name of listFiles(folder)) {
          if (GENERATION.test(name) && generationOf(name) <= generation)
            rmSync(join(folder, name), { force: true });
        }
        return undefined;
      });
    },
  };
}

function generationOf(name: string): number {
  return Number(GENERATION.exec(name)?.[1] ?? 0);
}

function listFiles(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw error;
  }
}

function readLedger(path: string): Ledger {
  const json = parseJson(readFileSync(path, "utf8"));
  const parsed = v.safeParse(Ledger, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), json)) {
    throw new Failure(
      "unavailable",
      "The send journal was written by a newer gmail-send, so nothing is sent. The operator must upgrade this one.",
    );
  }
  const place = v.getDotPath(parsed.issues[0]);
  const fault = place ? `has no usable ${place}` : "is not a JSON object in UTF-8";
  throw new Failure(
    "unavailable",
    `The send journal is damaged, so nothing is sent: ${basename(path)} ${fault}. The operator corrects that, or checks Gmail's Sent folder for recent messages and then moves ${dirname(path)} aside.`,
  );
}
