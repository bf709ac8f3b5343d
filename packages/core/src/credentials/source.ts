import { invalidInput } from "../base/failure.ts";
import type { CredentialChoice } from "./flags.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";
import { ACCESS_TOKEN, type CredentialSource, digest, type TokenSettings } from "./tokens.ts";

/** The one credential that this process serves. None, two or a blank one is refused. */
export async function chooseSource(
  choice: CredentialChoice,
  settings: TokenSettings,
): Promise<CredentialSource> {
  refuseSecondSource(choice);
  const source = await sourceInFlags(choice, settings);
  if (source) return source;
  const { [BEARER_VARIABLE]: bearer, [CREDENTIAL_VARIABLE]: json } = process.env;
  if (json) return (await import("./stores/variable.ts")).variableSource(json, settings);
  if (bearer) return bearerSource(bearer.trim());
  throw invalidInput(
    `No credential. Set ${BEARER_VARIABLE} or ${CREDENTIAL_VARIABLE}, pass --credential-file PATH, or pass --account default after running: ${settings.loginCommand}`,
  );
}

export async function sourceInFlags(
  { credentialFile, credentialCommand, serviceAccount, subject }: Partial<CredentialChoice>,
  settings: TokenSettings,
): Promise<CredentialSource | undefined> {
  if (credentialFile) {
    return (await import("./stores/file.ts")).fileSource(credentialFile, settings);
  }
  if (credentialCommand) {
    return (await import("./stores/command.ts")).commandSource(credentialCommand, settings);
  }
  if (!serviceAccount || !subject) return undefined;
  const { serviceAccountSource } = await import("./kinds/service-account.ts");
  return serviceAccountSource(serviceAccount, subject, settings);
}

export function refuseSecondSource(choice: CredentialChoice): void {
  const given = Object.entries({
    [BEARER_VARIABLE]: process.env[BEARER_VARIABLE],
    [CREDENTIAL_VARIABLE]: process.env[CREDENTIAL_VARIABLE],
    "--account or --credential-file": choice.credentialFile,
    "--credential-command": choice.credentialCommand,
    "--service-account": choice.serviceAccount,
  }).filter(([, value]) => value !== undefined);

  const blank = given.find(([, value]) => !value?.trim());
  if (blank) throw invalidInput(`${blank[0]} is blank. Give it a value or unset it.`);
  if (given.length > 1) {
    const names = given.map(([name]) => name).join("; ");
    throw invalidInput(`More than one credential is given (${names}). Keep exactly one.`);
  }
}

export function bearerSource(token: string): CredentialSource {
  if (!ACCESS_TOKEN.test(token)) {
    throw invalidInput(`${BEARER_VARIABLE} must be the access token alone, without "Bearer ".`);
  }
  return {
    origin: BEARER_VARIABLE,
    tokens: {
      refreshes: false,
      remedy: `The host must restart this server with a fresh ${BEARER_VARIABLE}.`,
      currentGrant: () => digest(token),
      get: async () => token,
      drop: () => {},
    },
  };
}
