import { clientFromVariables, readClientFile } from "../credentials/client-file.ts";
import { readCredentialFile } from "../credentials/credential-file.ts";
import type { OAuthClient } from "../credentials/oauth.ts";

/** The OAuth client for a login, if there is one. A file or variable that is unusable throws. */
export function chooseClient(
  clientFile: string | undefined,
  credentialFile: string,
): OAuthClient | undefined {
  const client = clientFile ? readClientFile(clientFile) : clientFromVariables();
  if (client) return client;
  try {
    // Logging in again needs no flag: the credential being replaced names its client.
    const { client_id, client_secret } = readCredentialFile(credentialFile, "");
    return { client_id, client_secret };
  } catch {
    return undefined;
  }
}
