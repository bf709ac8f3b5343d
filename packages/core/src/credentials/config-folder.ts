import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { errorCode, invalidInput } from "../base/failure.ts";
import { withHome } from "../base/flags.ts";

/**
 * Holds one folder for each `--account`, with its credential files and its send journal. On Windows
 * it lies outside AppData, of which some clients give their children a private copy.
 */
export function configFolder(): string {
  return resolve(configHome(), "triptych");
}

/** The folder above that, which is relative if the variable is. It throws for a user with no home. */
export function configHome(): string {
  return withHome(process.env.XDG_CONFIG_HOME || "~/.config");
}

export function credentialFileIn(accountFolder: string, server: string): string {
  return join(accountFolder, `${server}.json`);
}

/**
 * Moves a file or folder to its path in the config folder, if version 0.1 left it in AppData. Each
 * server moves only what is its own, since the others may be pinned at that version. If both places
 * are taken, it moves nothing and returns the one in AppData.
 */
export function moveFromAppData(path: string): string | undefined {
  const { APPDATA } = process.env;
  if (process.platform !== "win32" || !APPDATA) return undefined;
  const old = resolve(APPDATA, "triptych", relative(configFolder(), path));
  if (old === path || !existsSync(old)) return undefined;
  if (existsSync(path)) return old;
  try {
    // Copied, since AppData may be on another volume, and then named in one step.
    const copy = `${path}.${process.pid}.tmp`;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    cpSync(old, copy, { recursive: true });
    renameSync(copy, path);
    rmSync(old, { recursive: true });
    return undefined;
  } catch (error) {
    throw invalidInput(`Cannot move ${old} to ${path} (${errorCode(error)}). Move it yourself.`);
  }
}
