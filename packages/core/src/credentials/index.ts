export { configFolder, credentialFileIn, moveFromAppData } from "./config-folder.ts";
export { readCredentialFile } from "./credential-file.ts";
export { secretPaths } from "./flags.ts";
export { gmailScope } from "./scopes.ts";
export { sourceName } from "./source-name.ts";
