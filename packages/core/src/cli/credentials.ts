import { existsSync } from "node:fs";
import { basename } from "node:path";
import { invalidInput } from "../base/failure.ts";
import { shellWord } from "../base/shell-word.ts";
import type { Credential } from "../credentials/credential-file.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "../credentials/names.ts";
import { type CredentialSource, chooseSource } from "../credentials/source.ts";
import { tokenSource } from "../credentials/tokens.ts";
import { Account, userAgent } from "../google/account.ts";
import type { Roster } from "../server/roster.ts";
import { isClientFile, otherProfile, savedAccounts } from "./near-misses.ts";

/** A command of this server, spelled so that it runs as pasted and acts on the same credential. */
export function commandLine({ server, options }: Roster, command: string): string {
  const script = process.argv[1] ?? server.name;
  const isOnPath = basename(script) === server.name && !script.includes("node_modules");
  const { account } = options;
  const words = [
    ...(isOnPath ? [server.name] : ["node", script]),
    command,
    ...(options.credentialFile && !account
      ? ["--credential-file", options.credentialFile]
      : ["--account", account ?? "default"]),
    ...(options.profile === "full" ? [] : ["--profile", options.profile]),
    ...options.with.flatMap((name) => ["--with", name]),
    ...(options.upstream === "rest" ? [] : ["--upstream", options.upstream]),
  ];
  return words.map(shellWord).join(" ");
}

export function credentialSource(roster: Roster): CredentialSource {
  if ((process.env[BEARER_VARIABLE] ?? process.env[CREDENTIAL_VARIABLE]) === undefined)
    refuseNearMiss(roster);
  const { credentialFile } = roster.options;
  return chooseSource({ credentialFile, loginCommand: commandLine(roster, "login") });
}

/** Names a forgotten or mistyped `--account`, and an OAuth client given as the credential. */
export function refuseNearMiss(roster: Roster): void {
  const { credentialFile: file, accountFolder } = roster.options;
  if (file && !accountFolder) {
    if (!isClientFile(file)) return;
    throw invalidInput(
      `${file} is an OAuth client, not a credential. To get one, run login --account NAME with this file as --client-file.`,
    );
  }
  if (file && existsSync(file)) return;
  const saved = savedAccounts(roster).join(", ");
  if (!saved) return;
  throw invalidInput(
    file
      ? `There is no file ${file}. Pass a saved --account (${saved}), or run: ${commandLine(roster, "login")}`
      : `No credential. Pass a saved --account (${saved}), or set ${BEARER_VARIABLE} or ${CREDENTIAL_VARIABLE}.`,
  );
}

/** For a forgotten `--profile`, where logging in again would ask for scopes that nobody wanted. */
export function profileAdvice(roster: Roster, credential: Credential): string | undefined {
  const saved = otherProfile(roster, credential);
  if (!saved) return undefined;
  const { profile, with: optIns } = roster.options;
  const login = commandLine(roster, "login");
  if (saved === profile) {
    return `The credential was saved without --with. Leave that flag out, or to add its scope, run: ${login}`;
  }
  return `The credential was saved for --profile ${saved}. Pass that flag, or to change it to ${[profile, ...optIns].join(" --with ")}, run: ${login}`;
}

export function openAccount(roster: Roster, source: CredentialSource): Account {
  const { server, options, scopes } = roster;
  const tokens = tokenSource(source, {
    scopes: { needed: scopes, allowBroader: options.allowBroaderScope },
    userAgent: userAgent(server),
    loginCommand: commandLine(roster, "login"),
  });
  const sends = server.effect === "EXTERNAL_MESSAGE";
  return new Account(server, tokens, sends ? "send_unknown_outcome" : "write_unknown_outcome");
}
