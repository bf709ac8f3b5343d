import { parseCredential } from "../credential-file.ts";
import { refreshIssuer, type Store } from "../kinds/refresh.ts";
import { RenewedTokens } from "../kinds/renewed-tokens.ts";
import { CREDENTIAL_VARIABLE } from "../names.ts";
import { type CredentialSource, digest, type TokenSettings } from "../tokens.ts";

export function variableSource(json: string, settings: TokenSettings): CredentialSource {
  const credential = parseCredential(json, CREDENTIAL_VARIABLE, `Run: ${settings.loginCommand}`);
  const store: Store = {
    remedy: `The operator must replace ${CREDENTIAL_VARIABLE} with the file written by: ${settings.loginCommand}`,
    currentGrant: () => digest(credential.refresh_token),
    read: async () => ({ credential }),
  };
  return {
    origin: CREDENTIAL_VARIABLE,
    savedScope: credential.scope,
    tokens: new RenewedTokens(refreshIssuer(store, settings)),
  };
}
