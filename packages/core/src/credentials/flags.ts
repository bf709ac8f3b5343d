import { rmSync } from "node:fs";
import { join } from "node:path";
import { invalidInput } from "../base/failure.ts";
import { type FlagValues, pathFlag, switchFlag, valueFlag } from "../base/flags.ts";
import { configFolder, credentialFileIn, moveFromAppData } from "./config-folder.ts";

export const CREDENTIAL_FLAGS = {
  account: valueFlag("NAME", "Use the credential that login saved under this name.", accountName),
  credentialFile: pathFlag("PATH", "Use the credential in this file."),
  credentialCommand: pathFlag("PATH", "Run this program, which prints a credential or a token."),
  serviceAccount: pathFlag("PATH", "Use this service account key, for a Workspace's --subject."),
  subject: valueFlag("ADDRESS", "The user whose mailbox --service-account opens.", subjectAddress),
  loginOnDemand: switchFlag("Open the consent page when a call finds no credential in --account."),
  clientFile: pathFlag("PATH", "The OAuth client for --login-on-demand."),
  allowBroaderScope: switchFlag("Accept a grant with more scopes than the profile needs."),
};

export interface CredentialPlace {
  /** The folder of `--account`. */
  accountFolder?: string;
  /** From `--credential-file` or `--account`. */
  credentialFile?: string;
}

/** The flags that name a credential, once `locateCredential` has found the account's file. */
export type CredentialChoice = FlagValues<typeof CREDENTIAL_FLAGS>;

export function locateCredential(serverName: string, flags: CredentialChoice): CredentialPlace {
  refuseOddFlags(flags);
  const { account, credentialFile } = flags;
  if (!account) return { credentialFile };
  const accountFolder = join(configFolder(), account);
  const file = credentialFileIn(accountFolder, serverName);
  // A copy that stayed behind would come back to life after a logout.
  const superseded = moveFromAppData(file);
  if (superseded) rmSync(superseded);
  return { accountFolder, credentialFile: file };
}

/** The files that give access to the mailbox, which no folder of attachments may hold. */
export function secretPaths(choice: CredentialChoice): (string | undefined)[] {
  return [
    choice.credentialFile,
    choice.credentialCommand,
    choice.serviceAccount,
    choice.clientFile,
  ];
}

function refuseOddFlags(flags: CredentialChoice): void {
  const [first, second] = Object.entries({
    "--account": flags.account,
    "--credential-file": flags.credentialFile,
    "--credential-command": flags.credentialCommand,
    "--service-account": flags.serviceAccount,
  }).flatMap(([name, value]) => (value ? [name] : []));
  if (second) throw invalidInput(`${first} and ${second} are two credentials. Keep exactly one.`);
  if (Boolean(flags.serviceAccount) !== Boolean(flags.subject)) {
    throw invalidInput("Give --service-account PATH and --subject ADDRESS together.");
  }
  if (flags.loginOnDemand && !(flags.account && flags.clientFile)) {
    throw invalidInput("--login-on-demand needs --account NAME and --client-file PATH.");
  }
}

function subjectAddress(text: string): string {
  if (/^[^\s@<>,]+@[^\s@<>,]+$/.test(text.trim())) return text.trim();
  throw invalidInput("--subject takes one user's address, with no name.");
}

function accountName(text: string): string {
  if (/^[a-z][a-z0-9_]{0,31}$/.test(text)) return text;
  throw invalidInput(
    "--account takes a short name such as work: a lowercase letter, then up to 31 lowercase letters, digits or _.",
  );
}
