import { invalidInput } from "../base/failure.ts";
import { type Credential, parseCredential, readCredentialFile } from "./credential-file.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "./names.ts";

export type CredentialSource =
  { kind: "bearer"; token: string } | { kind: "refresh"; credential: Credential; file?: string };

export interface SourceChoice {
  /** From `--credential-file` or `--account`. */
  credentialFile?: string;
  /** The command that writes that file, or a first one. */
  loginCommand: string;
}

/** The one credential that this process serves. None, two or a blank one is refused. */
export function chooseSource({ credentialFile, loginCommand }: SourceChoice): CredentialSource {
  const { [BEARER_VARIABLE]: bearer, [CREDENTIAL_VARIABLE]: json } = process.env;
  const given = Object.entries({
    [BEARER_VARIABLE]: bearer,
    [CREDENTIAL_VARIABLE]: json,
    "--account or --credential-file": credentialFile,
  }).filter(([, value]) => value !== undefined);

  const blank = given.find(([, value]) => !value?.trim());
  if (blank) throw invalidInput(`${blank[0]} is blank. Give it a value or unset it.`);
  if (given.length > 1) {
    const names = given.map(([name]) => name).join("; ");
    throw invalidInput(`More than one credential is given (${names}). Keep exactly one.`);
  }

  const remedy = `Run: ${loginCommand}`;
  if (credentialFile) {
    const credential = readCredentialFile(credentialFile, remedy);
    return { kind: "refresh", credential, file: credentialFile };
  }
  if (json) {
    return { kind: "refresh", credential: parseCredential(json, CREDENTIAL_VARIABLE, remedy) };
  }
  if (!bearer) {
    throw invalidInput(
      `No credential. Set ${BEARER_VARIABLE} or ${CREDENTIAL_VARIABLE}, pass --credential-file PATH, or pass --account default after running: ${loginCommand}`,
    );
  }
  if (!/^[!-~]+$/.test(bearer.trim())) {
    throw invalidInput(`${BEARER_VARIABLE} must be the access token alone, without "Bearer ".`);
  }
  return { kind: "bearer", token: bearer.trim() };
}
