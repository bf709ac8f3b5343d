// Slips whose usual remedy, to log in, would be wrong: what is needed is already on this machine.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { invalidInput } from "../base/failure.ts";
import { readClientFile } from "../credentials/client-file.ts";
import { configFolder, credentialFileIn } from "../credentials/config-folder.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "../credentials/names.ts";
import type { CredentialSource } from "../credentials/tokens.ts";
import type { Roster } from "../server/roster.ts";
import { scopeChoices } from "./scope-choices.ts";

/** Names a forgotten or mistyped `--account`, and an OAuth client given as the credential. */
export function refuseNearMiss(roster: Roster, loginCommand: string): void {
  const { credentialFile: file, accountFolder, credentialCommand, serviceAccount } = roster.options;
  if (credentialCommand || serviceAccount) return;
  if (file && !accountFolder) {
    if (!isClientFile(file)) return;
    throw invalidInput(
      `${file} is an OAuth client, not a credential. To get one, run login --account NAME with this file as --client-file.`,
    );
  }
  if (file && existsSync(file)) return;
  const saved = savedAccounts(roster).join(", ");
  if (!saved) return;
  throw invalidInput(
    file
      ? `There is no file ${file}. Pass a saved --account (${saved}), or run: ${loginCommand}`
      : `No credential. Pass a saved --account (${saved}), or set ${BEARER_VARIABLE} or ${CREDENTIAL_VARIABLE}.`,
  );
}

/** For a forgotten `--profile`, where logging in again would ask for scopes that nobody wanted. */
export function profileAdvice(
  roster: Roster,
  { savedScope }: CredentialSource,
  loginCommand: string,
): string | undefined {
  const saved = otherProfile(roster, savedScope);
  if (!saved) return undefined;
  const { profile, with: optIns } = roster.options;
  if (saved === profile) {
    return `The credential was saved without --with. Leave that flag out, or to add its scope, run: ${loginCommand}`;
  }
  return `The credential was saved for --profile ${saved}. Pass that flag, or to change it to ${[profile, ...optIns].join(" --with ")}, run: ${loginCommand}`;
}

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

function isClientFile(path: string): boolean {
  try {
    readClientFile(path);
    return true;
  } catch {
    return false;
  }
}

/** The profile whose scopes the credential was saved with, if they are not the chosen one's. */
function otherProfile(
  { server, scopes }: Roster,
  scope: string | null | undefined,
): string | undefined {
  const granted = scope?.split(/\s+/) ?? [];
  const fits = (needed: string[]): boolean =>
    needed.length === granted.length && needed.every((each) => granted.includes(each));
  if (fits(scopes)) return undefined;
  return [...scopeChoices(server)].find(([, needed]) => fits(needed))?.[0];
}
