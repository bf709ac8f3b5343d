import { accessSync, constants, statSync } from "node:fs";
import * as v from "valibot";
import { errorCode, invalidInput } from "../../base/failure.ts";
import { parseJson } from "../../base/json.ts";
import { Credential, textOf } from "../credential-file.ts";
import { refreshIssuer, type Store } from "../kinds/refresh.ts";
import { RenewedTokens } from "../kinds/renewed-tokens.ts";
import { checkScopes } from "../scopes.ts";
import { ACCESS_TOKEN, type CredentialSource, digest, type TokenSettings } from "../tokens.ts";
import { runProgram } from "./run-program.ts";

const NAME = "The credential command";
const USAGE = "--credential-command takes the path of one program, with no arguments.";

const AccessToken = v.object({
  access_token: v.pipe(v.string(), v.trim(), v.regex(ACCESS_TOKEN)),
  // Some brokers print the number as a string.
  expires_in: v.nullish(
    v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.gtValue(0)),
  ),
  scope: v.nullish(v.string()),
});

/** A program of the operator's, which prints a credential or an access token for one mailbox. */
export function commandSource(path: string, settings: TokenSettings): CredentialSource {
  versionOf(path);
  const { server, scopes, programSeconds: seconds } = settings;
  const remedy = `The operator must correct what ${path} prints.`;
  const env = { GMAIL_MCP_SERVER: server, GMAIL_MCP_SCOPES: scopes.needed.join(" ") };

  const read: Store["read"] = async () => {
    const { status, output } = await runProgram({ name: NAME, path, env, seconds });
    if (status !== 0) {
      throw invalidInput(
        `${NAME} failed (${typeof status === "number" ? `exit code ${status}` : status}). What it prints is never shown, so the operator must run ${path} to see why. The next call runs it again.`,
      );
    }
    const json = parseJson(textOf(output));
    const credential = v.safeParse(Credential, json);
    if (credential.success) return { credential: credential.output };
    const access = v.safeParse(AccessToken, json);
    if (!access.success) {
      throw invalidInput(
        `${NAME} must print one JSON object, with client_id, client_secret and refresh_token, or with access_token and an expires_in above 0. ${remedy}`,
      );
    }
    const { access_token: token, expires_in, scope } = access.output;
    if (scope) checkScopes(scope, scopes, remedy);
    const lifetimeMs = expires_in ? expires_in * 1000 : undefined;
    return { issued: { token, lifetimeMs, issuer: NAME, scopesChecked: Boolean(scope) } };
  };

  const store: Store = { remedy, currentGrant: () => versionOf(path), read };
  return {
    origin: `the command ${path}`,
    tokens: new RenewedTokens(refreshIssuer(store, settings)),
  };
}

/** What it would print cannot be known without running it, so the program itself names the grant. */
function versionOf(path: string): string {
  try {
    accessSync(path, constants.X_OK);
    const stats = statSync(path);
    if (stats.isFile()) return digest(`${stats.ino} ${stats.size} ${stats.mtimeMs}`);
  } catch (error) {
    // The path is not shown: if it is a whole command line, its arguments may hold a secret.
    throw invalidInput(
      errorCode(error) === "EACCES"
        ? `${NAME} may not be run. Make it executable, with chmod +x.`
        : `${NAME} was not found (${errorCode(error)}). ${USAGE}`,
    );
  }
  throw invalidInput(`${NAME} is not a file. ${USAGE}`);
}
