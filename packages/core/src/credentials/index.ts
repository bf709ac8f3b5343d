export { configFolder, credentialFileIn } from "./config-folder.ts";
export { readCredentialFile } from "./credential-file.ts";
export { gmailScope } from "./scopes.ts";
