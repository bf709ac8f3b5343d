import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { Failure, invalidInput } from "../../base/failure.ts";
import { configHome } from "../../credentials/config-folder.ts";
import { keychainItemOf } from "../../credentials/credential-file.ts";
import { BEARER_VARIABLE, CREDENTIAL_VARIABLE } from "../../credentials/names.ts";
import { sourceInFlags } from "../../credentials/source.ts";
import { proxyVariable } from "../../net/proxy.ts";
import type { Roster } from "../../server/roster.ts";
import { type Invocation, say } from "../command.ts";
import { CLIENTS, type Client } from "../config/clients.ts";
import { stableNodePath } from "../config/node-path.ts";
import { awaitsConsent } from "../consent/login-on-demand.ts";
import { commandLine, refuseStrayClientFile, tokenSettings } from "../credentials.ts";
import type { CONFIG_FLAGS } from "../flags.ts";
import { profileAdvice, refuseNearMiss, savedAccounts } from "../near-misses.ts";

/** Prints the entry alone on stdout, so that it can be piped, and all advice on stderr. */
export async function run(roster: Invocation<typeof CONFIG_FLAGS>): Promise<void> {
  const { client: clientName, listen, timeout } = roster.options;
  const client = CLIENTS.get(clientName);
  if (!client) throw invalidInput(`--client must be one of: ${[...CLIENTS.keys()].join(", ")}.`);
  if (listen) {
    throw invalidInput(
      `An entry starts the server on stdio, so leave out --listen. Or start it yourself and give the client http://${listen.host}:${listen.port}/mcp`,
    );
  }

  refuseStrayClientFile(roster);

  const command = stableNodePath();
  const args = [realpathSync(String(process.argv[1])), ...roster.serverArguments];
  const env = passedVariables(roster);
  if ([command, ...args, ...Object.values(env)].some((text) => client.expands?.test(text))) {
    throw invalidInput(
      `A path or value here holds a $ or % that ${clientName} would read as a variable. Use one without it.`,
    );
  }

  const entry = { command, args, ...(Object.keys(env).length > 0 && { env }) };
  const needs = { approval: roster.server.idempotency !== "READ_ONLY", timeoutSeconds: timeout };
  say(client.format(entryName(roster), entry, needs));
  const advice = [
    client.whereItGoes,
    await startAdvice(roster),
    proxyAdvice(),
    askingAdvice(roster, clientName, client),
  ];
  for (const line of advice) if (line) process.stderr.write(`${line}\n`);
}

function askingAdvice(
  { options, setup }: Roster,
  name: string,
  { asking }: Client,
): string | undefined {
  if (!asking) return undefined;
  const warning = `Warning: ${name} ${asking} ask the person a server's questions (MCP elicitation).`;
  if (options.upstream === "hosted") {
    return `${warning} Without that, hosted mode refuses every call that Google wants approved. Use another client, or leave out --upstream hosted.`;
  }
  if (!setup.confirms) return undefined;
  return `${warning} Without that, --confirm refuses every send. Use another client, or leave out --confirm and approve each call in the client.`;
}

/** Entries for two accounts must not replace each other. */
function entryName({ server, options }: Roster): string {
  const { subject, account = subject?.toLowerCase().replace(/[^a-z\d]+/g, "_") ?? "default" } =
    options;
  return account === "default" ? server.name : `${server.name}-${account}`;
}

/** Clients pass a server few variables of their own. These are the ones that hold no secret. */
function passedVariables(roster: Roster): Record<string, string> {
  const { NODE_EXTRA_CA_CERTS, NODE_USE_SYSTEM_CA, SSL_CERT_FILE, SSL_CERT_DIR, XDG_CONFIG_HOME } =
    process.env;
  const variables = Object.entries({
    HTTPS_PROXY: proxyHoldsLogin() ? undefined : proxyVariable("HTTPS_PROXY"),
    NO_PROXY: proxyVariable("NO_PROXY"),
    NODE_EXTRA_CA_CERTS: NODE_EXTRA_CA_CERTS && resolve(NODE_EXTRA_CA_CERTS),
    NODE_USE_SYSTEM_CA,
    SSL_CERT_FILE: SSL_CERT_FILE && resolve(SSL_CERT_FILE),
    SSL_CERT_DIR,
    XDG_CONFIG_HOME: XDG_CONFIG_HOME && resolve(configHome()),
    ...desktopVariables(roster),
  });
  return Object.fromEntries(variables.flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** On Linux the keychain is reached over the session's bus, and a browser needs its display too. */
function desktopVariables({ options }: Roster): Record<string, string | undefined> {
  const { credentialFile, loginOnDemand } = options;
  const usesKeychain = credentialFile && keychainItemOf(credentialFile);
  const names = [
    ...(usesKeychain || loginOnDemand ? ["DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"] : []),
    ...(loginOnDemand ? ["DISPLAY", "WAYLAND_DISPLAY"] : []),
  ];
  return Object.fromEntries(names.map((name) => [name, process.env[name]]));
}

/** Not parsed as a URL: a user name alone can be a token, and a password can be badly escaped. */
function proxyHoldsLogin(): boolean {
  return proxyVariable("HTTPS_PROXY")?.includes("@") ?? false;
}

function proxyAdvice(): string | undefined {
  if (!proxyHoldsLogin()) return undefined;
  return "HTTPS_PROXY was left out, since it holds a user name or password. Have the client pass it to the server.";
}

/** A client shows little of why a server fails, so what can be known now is said here. */
async function startAdvice(roster: Roster): Promise<string | undefined> {
  try {
    for (const check of roster.setup.checks ?? []) if (check.atStartUp) await check.run();
    return await credentialAdvice(roster);
  } catch (error) {
    if (error instanceof Failure) return `The server will not start yet. ${error.message}`;
    throw error;
  }
}

async function credentialAdvice(roster: Roster): Promise<string | undefined> {
  if (awaitsConsent(roster)) return "The server's first call will open the consent page.";
  const { options } = roster;
  const login = commandLine(roster, "login");
  if (options.credentialFile) refuseNearMiss(roster, login);
  const source = await sourceInFlags(options, tokenSettings(roster));
  if (source) return options.allowBroaderScope ? undefined : profileAdvice(roster, source, login);
  const saved = savedAccounts(roster).join(", ");
  const account = saved ? `a saved --account (${saved}).` : `--account default after: ${login}`;
  return `The entry names no credential, and a secret is never copied into it. Have the client set ${BEARER_VARIABLE} or ${CREDENTIAL_VARIABLE}, or run config with ${account}`;
}
