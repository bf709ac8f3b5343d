import { rmSync } from "node:fs";
import { join } from "node:path";
import { invalidInput } from "../base/failure.ts";
import { type FlagValues, pathFlag, switchFlag, valueFlag } from "../base/flags.ts";
import { configFolder, credentialFileIn, moveFromAppData } from "./config-folder.ts";

export const CREDENTIAL_FLAGS = {
  account: valueFlag("NAME", "Use the credential that login saved under this name.", accountName),
  credentialFile: pathFlag("PATH", "Use the credential in this file."),
  allowBroaderScope: switchFlag("Accept a grant with more scopes than the profile needs."),
};

export interface CredentialPlace {
  /** The folder of `--account`. */
  accountFolder?: string;
  /** From `--credential-file` or `--account`. */
  credentialFile?: string;
}

export function locateCredential(
  serverName: string,
  { account, credentialFile }: FlagValues<typeof CREDENTIAL_FLAGS>,
): CredentialPlace {
  if (!account) return { credentialFile };
  if (credentialFile) {
    throw invalidInput("--account and --credential-file are two credentials. Keep exactly one.");
  }
  const accountFolder = join(configFolder(), account);
  const file = credentialFileIn(accountFolder, serverName);
  // A copy that stayed behind would come back to life after a logout.
  const superseded = moveFromAppData(file);
  if (superseded) rmSync(superseded);
  return { accountFolder, credentialFile: file };
}

function accountName(text: string): string {
  if (/^[a-z][a-z0-9_]{0,31}$/.test(text)) return text;
  throw invalidInput(
    "--account takes a short name such as work: a lowercase letter, then up to 31 lowercase letters, digits or _.",
  );
}
