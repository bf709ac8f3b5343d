// Slips whose usual remedy, to log in, would be wrong: what is needed is already on this machine.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readClientFile } from "../credentials/client-file.ts";
import { configFolder, credentialFileIn } from "../credentials/config-folder.ts";
import type { Credential } from "../credentials/credential-file.ts";
import type { Roster } from "../server/roster.ts";
import { scopeChoices } from "./scope-choices.ts";

/** The `--account` names under which this server has a credential. */
export function savedAccounts({ server }: Roster): string[] {
  try {
    const folder = configFolder();
    return readdirSync(folder)
      .filter((name) => existsSync(credentialFileIn(join(folder, name), server.name)))
      .sort();
  } catch {
    return [];
  }
}

export function isClientFile(path: string): boolean {
  try {
    readClientFile(path);
    return true;
  } catch {
    return false;
  }
}

/** The profile whose scopes the credential was saved with, if they are not the chosen one's. */
export function otherProfile(
  { server, scopes }: Roster,
  { scope }: Credential,
): string | undefined {
  const granted = scope?.split(/\s+/) ?? [];
  const fits = (needed: string[]): boolean =>
    needed.length === granted.length && needed.every((each) => granted.includes(each));
  if (fits(scopes)) return undefined;
  return [...scopeChoices(server)].find(([, needed]) => fits(needed))?.[0];
}
