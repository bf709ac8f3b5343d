import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { CredentialPlace } from "./flags.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";

/**
 * A name for where the credential comes from, fit for a folder. A new token from the same place
 * leaves it as it is. Undefined if no credential is given.
 */
export function sourceName({ credentialFile }: CredentialPlace): string | undefined {
  if (credentialFile) {
    // Not the file's own link, which a secret store points elsewhere with each new token.
    const folder = dirname(credentialFile);
    const path = join(existsSync(folder) ? realpathSync(folder) : folder, basename(credentialFile));
    return `file-${createHash("sha256").update(path).digest("hex").slice(0, 16)}`;
  }
  if (process.env[CREDENTIAL_VARIABLE]) return "variable";
  return process.env[BEARER_VARIABLE] ? "bearer" : undefined;
}
