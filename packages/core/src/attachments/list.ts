import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { errorCode, invalidInput } from "../base/failure.ts";
import { FileName, holdsSecret } from "./files-dir.ts";
import { MAX_ATTACHED_BYTES } from "./load.ts";

export interface FolderFile {
  filename: string;
  size: number;
}

/** The files that `loadAttachments` would take from a folder, newest first, without hidden ones. */
export function attachableFiles(folder: string, isWanted: (name: string) => boolean): FolderFile[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith(".") && v.is(FileName, name) && isWanted(name))
    .sort()
    .flatMap((name) => attachable(folder, name) ?? [])
    .sort((a, b) => b.changed - a.changed)
    .map(({ filename, size }) => ({ filename, size }));
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    throw invalidInput(`--files-dir cannot be read (${errorCode(error)}). Check that it is there.`);
  }
}

function attachable(
  folder: string,
  filename: string,
): (FolderFile & { changed: number }) | undefined {
  const path = join(folder, filename);
  try {
    const stats = lstatSync(path);
    const { size, nlink, mtimeMs: changed } = stats;
    const isTaken = stats.isFile() && nlink === 1 && size <= MAX_ATTACHED_BYTES;
    return isTaken && !holdsSecret(path) ? { filename, size, changed } : undefined;
  } catch {
    // It has gone or cannot be read, and then it cannot be attached either.
    return undefined;
  }
}
