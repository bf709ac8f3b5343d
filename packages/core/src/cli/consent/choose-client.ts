import { clientFromVariables, readClientFile } from "../../credentials/client-file.ts";
import { isPointer, readCredentialFile } from "../../credentials/credential-file.ts";
import type { OAuthClient } from "../../credentials/oauth.ts";
import { keychainWithPerson } from "../../credentials/saved-login.ts";

/** The OAuth client for a login, if there is one. A file or variable that is unusable throws. */
export async function chooseClient(
  clientFile: string | undefined,
  credentialFile: string,
): Promise<OAuthClient | undefined> {
  const client = clientFile ? readClientFile(clientFile) : clientFromVariables();
  if (client) return client;
  try {
    // Logging in again needs no flag: the credential being replaced names its client.
    const saved = readCredentialFile(credentialFile, "");
    const { client_id, client_secret } = isPointer(saved)
      ? await keychainWithPerson.read(saved.item, "")
      : saved;
    return { client_id, client_secret };
  } catch {
    return undefined;
  }
}
