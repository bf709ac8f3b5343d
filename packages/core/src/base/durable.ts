import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, mkdirSync, openSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Writes a file that only its owner can read, whole or not at all, and on disk when this returns.
 * `place` gives it its name: `renameSync` replaces a file, `linkSync` fails if there is one.
 */
export function writeDurably(
  path: string,
  text: string,
  place: (from: string, to: string) => void,
): void {
  const folder = dirname(path);
  const temporary = `${path}.${randomUUID()}.tmp`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(temporary, text, { mode: 0o600, flag: "wx", flush: true });
    place(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
  // Windows cannot open a folder to sync it.
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
