export { configFolder, configHome, credentialFileIn, moveFromAppData } from "./config-folder.ts";
export { readCredentialFile } from "./credential-file.ts";
export { secretPaths } from "./flags.ts";
export {
  BEARER_VARIABLE,
  CLIENT_ID_VARIABLE,
  CLIENT_SECRET_VARIABLE,
  CREDENTIAL_VARIABLE,
} from "./names.ts";
export type { OAuthClient } from "./oauth.ts";
export { GrantRefused, gmailScope, WrongScopes } from "./scopes.ts";
export { sourceInFlags } from "./source.ts";
export { sourceName } from "./source-name.ts";
