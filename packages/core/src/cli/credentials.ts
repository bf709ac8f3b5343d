import { basename } from "node:path";
import { type CredentialSource, chooseSource } from "../auth/source.ts";
import { type TokenSource, tokenSource } from "../auth/tokens.ts";
import { shellWord } from "../files/shell-word.ts";
import { userAgent } from "../http/session.ts";
import type { Roster } from "../mcp/roster.ts";

/** A command of this server, spelled so that it runs as pasted and acts on the same credential. */
export function commandLine({ server, options }: Roster, command: string): string {
  const script = process.argv[1] ?? server.name;
  const isOnPath = basename(script) === server.name && !script.includes("node_modules");
  const account = options.flags.text("account");
  const words = [
    ...(isOnPath ? [server.name] : ["node", script]),
    command,
    ...(options.credentialFile && !account
      ? ["--credential-file", options.credentialFile]
      : ["--account", account ?? "default"]),
    ...(options.profile === "full" ? [] : ["--profile", options.profile]),
    ...(options.upstream === "rest" ? [] : ["--upstream", options.upstream]),
  ];
  return words.map(shellWord).join(" ");
}

export function credentialSource(roster: Roster): CredentialSource {
  const { credentialFile } = roster.options;
  return chooseSource({ credentialFile, loginCommand: commandLine(roster, "login") });
}

export function tokensFor(roster: Roster, source: CredentialSource): TokenSource {
  return tokenSource(source, {
    scopes: { needed: roster.scopes, allowBroader: roster.options.allowBroaderScope },
    userAgent: userAgent(roster.server),
    loginCommand: commandLine(roster, "login"),
  });
}
