import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { CredentialChoice } from "./flags.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";
import { digest } from "./tokens.ts";

/**
 * A name for where the credential comes from, fit for a folder. A new token from the same place
 * leaves it as it is. Undefined if no credential is given.
 */
export function sourceName(choice: CredentialChoice): string | undefined {
  const { credentialFile, credentialCommand, subject } = choice;
  if (credentialFile) return named("file", lastingPath(credentialFile));
  if (credentialCommand) return named("command", lastingPath(credentialCommand));
  // The mailbox, since one key opens many and is itself replaced from time to time.
  if (subject) return named("subject", subject.toLowerCase());
  if (process.env[CREDENTIAL_VARIABLE]) return "variable";
  return process.env[BEARER_VARIABLE] ? "bearer" : undefined;
}

function named(kind: string, identity: string): string {
  return `${kind}-${digest(identity).slice(0, 16)}`;
}

/** Not the file's own link, which a secret store points elsewhere with each new token. */
function lastingPath(path: string): string {
  const folder = dirname(path);
  return join(existsSync(folder) ? realpathSync(folder) : folder, basename(path));
}
