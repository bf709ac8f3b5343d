import { basename } from "node:path";
import { invalidInput } from "../base/failure.ts";
import { shellWord } from "../base/shell-word.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "../credentials/names.ts";
import { chooseSource } from "../credentials/source.ts";
import type { CredentialSource, TokenSettings } from "../credentials/tokens.ts";
import { Account, userAgent } from "../google/account.ts";
import type { Roster } from "../server/roster.ts";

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

export async function credentialSource(roster: Roster): Promise<CredentialSource> {
  refuseStrayClientFile(roster);
  try {
    return await chooseSource(roster.options, tokenSettings(roster));
  } catch (error) {
    const inVariable = process.env[BEARER_VARIABLE] ?? process.env[CREDENTIAL_VARIABLE];
    if (inVariable === undefined) {
      (await import("./near-misses.ts")).refuseNearMiss(roster, commandLine(roster, "login"));
    }
    throw error;
  }
}

export function refuseStrayClientFile({ options }: Roster): void {
  if (!options.clientFile || options.loginOnDemand) return;
  throw invalidInput("--client-file belongs to the login command, or goes with --login-on-demand.");
}

export function tokenSettings(roster: Roster): TokenSettings {
  const { server, options, scopes } = roster;
  return {
    server: server.name,
    scopes: { needed: scopes, allowBroader: options.allowBroaderScope },
    userAgent: userAgent(server),
    loginCommand: commandLine(roster, "login"),
    // A program that hangs is stopped while the call still has time to say so.
    programSeconds: options.timeout / 2,
  };
}

export function openAccount({ server }: Roster, { tokens }: CredentialSource): Account {
  const sends = server.effect === "EXTERNAL_MESSAGE";
  return new Account(server, tokens, sends ? "send_unknown_outcome" : "write_unknown_outcome");
}
