import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Holds one folder for each `--account`, with its credential files and its send journal. */
export function configFolder(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  const base = process.platform === "win32" ? APPDATA : XDG_CONFIG_HOME;
  return resolve(base || join(homedir(), ".config"), "triptych");
}

export function credentialFileIn(accountFolder: string, server: string): string {
  return join(accountFolder, `${server}.json`);
}
