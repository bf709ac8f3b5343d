import { randomUUID } from "node:crypto";
import { existsSync, linkSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { errorCode, writeDurably } from "@triptych-mcp/core/base";
import { DiskJournal, unusableJournal } from "./disk.ts";
import { stateOf } from "./entry.ts";

const TRIAL_BYTES = 64 * 1024;

/** What `doctor` says of the journal. It throws if a send could not be recorded. */
export function examineJournal(folder: string | undefined): string {
  if (!folder) {
    return "None: the record of sends ends with each process. Pass --journal DIR to keep it.";
  }
  const { entries } = new DiskJournal(folder).read();
  tryWriting(folder);
  const unknown = entries.filter((entry) => stateOf(entry) === "unknown").length;
  return `${folder} is sound. Sends with an unknown outcome: ${unknown}${unknown ? "; see journal list" : ""}.`;
}

/** Only a real write shows a disk that is full or has no hard links. */
function tryWriting(folder: string): void {
  const trial = join(nearestExisting(folder), `triptych-${randomUUID()}.tmp`);
  try {
    writeDurably(trial, " ".repeat(TRIAL_BYTES), linkSync);
  } catch (error) {
    throw unusableJournal(folder, errorCode(error));
  } finally {
    if (existsSync(trial)) rmSync(trial);
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
