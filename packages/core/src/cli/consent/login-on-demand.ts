import { existsSync } from "node:fs";
import { Failure } from "../../base/failure.ts";
import { shellWord } from "../../base/shell-word.ts";
import { readClientFile } from "../../credentials/client-file.ts";
import { refreshIssuer } from "../../credentials/kinds/refresh.ts";
import { RenewedTokens } from "../../credentials/kinds/renewed-tokens.ts";
import { GrantRefused, shortNames } from "../../credentials/scopes.ts";
import { refuseSecondSource } from "../../credentials/source.ts";
import { fileStore } from "../../credentials/stores/file.ts";
import type { CredentialSource } from "../../credentials/tokens.ts";
import type { Roster } from "../../server/roster.ts";
import { commandLine, tokenSettings } from "../credentials.ts";

/** Whether the server would start with no credential. What would stop it from asking is thrown. */
export function awaitsConsent({ options }: Roster): boolean {
  const { loginOnDemand, credentialFile, clientFile } = options;
  if (!loginOnDemand || !credentialFile || !clientFile) return false;
  // People tidy their downloads, so the client file may be gone once it has done its job.
  if (existsSync(credentialFile)) return false;
  readClientFile(clientFile);
  return true;
}

/**
 * For a person with no terminal. Wherever the remedy would be to run login, because there is no
 * credential or Google has ended the grant, the call opens the consent page and says so.
 */
export function onDemandSource(roster: Roster, file: string, clientFile: string): CredentialSource {
  refuseSecondSource(roster.options);
  if (!existsSync(file)) readClientFile(clientFile);
  const settings = tokenSettings(roster);
  const saved = refreshIssuer(fileStore(file, settings), settings);
  let openPage: Promise<void> | undefined;
  let lastRefusal = "";

  function askForConsent(): never {
    const client = readClientFile(clientFile);
    const news = openPage ? "is already open" : "has just been opened";
    openPage ??= import("./consent-in-browser.ts")
      .then(({ consentInBrowser }) => consentInBrowser(roster, file, client))
      .then(
        () => "",
        (error: unknown) =>
          error instanceof Failure ? ` The last try ended so: ${error.message}` : "",
      )
      .then((refusal) => {
        lastRefusal = refusal;
        openPage = undefined;
      });
    throw new Failure(
      "unauthorized",
      `${roster.server.name} is not connected to Gmail, so nothing was done.${lastRefusal} Google's consent page ${news} in the person's browser. Ask them to allow ${shortNames(roster.scopes)} there, and then call again. If they see no page, they can run: ${commandLine(roster, "login")} --client-file ${shellWord(clientFile)}`,
    );
  }

  return {
    origin: file,
    tokens: new RenewedTokens({
      remedy: saved.remedy,
      currentGrant: () => (existsSync(file) ? saved.currentGrant() : askForConsent()),
      issue: () =>
        saved.issue().catch((error: unknown) => {
          if (error instanceof GrantRefused) askForConsent();
          throw error;
        }),
    }),
  };
}
