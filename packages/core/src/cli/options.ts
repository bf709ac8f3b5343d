import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { invalidInput } from "../base/failure.ts";
import { configFolder, credentialFileIn } from "../credentials/config-folder.ts";
import { type ListenAddress, parseListenAddress } from "../mcp/listen-address.ts";
import type { Flag } from "./flags.ts";

/** The flags as given, by name. A switch has no values. */
export class GivenFlags extends Map<string, string[]> {
  text(name: string): string | undefined {
    return this.get(name)?.[0];
  }

  /** No shell stands between a client's JSON and the server, so a leading ~ is expanded here. */
  path(name: string): string | undefined {
    const text = this.text(name);
    return text && resolve(text.replace(/^~(?=[\\/]|$)/, homedir));
  }

  number(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const whole = Number.isInteger(least) && Number.isInteger(most);
    const number = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw invalidInput(
      `--${name} must be a ${whole ? "whole " : ""}number from ${least} to ${most}.`,
    );
  }
}

export interface Options {
  command: string;
  operands: string[];
  flags: GivenFlags;
  profile: string;
  tools?: string[];
  upstream: "rest" | "hosted";
  timeout: number;
  maxResultChars: number;
  listen?: ListenAddress;
  log: boolean;
  allowBroaderScope: boolean;
  /** The folder of `--account`. */
  accountFolder?: string;
  /** From `--credential-file` or `--account`. */
  credentialFile?: string;
}

export function parseOptions(serverName: string, known: Flag[], args: string[]): Options {
  const { flags, positionals } = splitArguments(known, args);
  const [command = "serve", ...operands] = positionals;
  const misplaced = known.find(
    (flag) => flags.has(flag.name) && (flag.command ?? command) !== command,
  );
  if (misplaced && !flags.has("help")) {
    throw invalidInput(`--${misplaced.name} belongs to the ${misplaced.command} command.`);
  }

  const upstream = flags.text("upstream") ?? "rest";
  if (upstream !== "rest" && upstream !== "hosted") {
    throw invalidInput("--upstream must be rest or hosted.");
  }
  const listen = flags.text("listen");
  const accountFolder = accountFolderOf(flags);
  return {
    command,
    operands,
    flags,
    profile: flags.text("profile") ?? "full",
    tools: flags
      .text("tools")
      ?.split(/[\s,]+/)
      .filter(Boolean),
    upstream,
    timeout: flags.number("timeout", 0.1, 3600) ?? 45,
    maxResultChars: flags.number("max-result-chars", 2000, 100_000_000) ?? 40_000,
    listen: listen ? parseListenAddress(listen) : undefined,
    log: flags.has("log"),
    allowBroaderScope: flags.has("allow-broader-scope"),
    accountFolder,
    credentialFile: accountFolder
      ? credentialFileIn(accountFolder, serverName)
      : flags.path("credential-file"),
  };
}

function accountFolderOf(flags: GivenFlags): string | undefined {
  const account = flags.text("account");
  if (account === undefined) return undefined;
  if (flags.has("credential-file")) {
    throw invalidInput("--account and --credential-file are two credentials. Keep exactly one.");
  }
  if (/^[a-z][a-z0-9_]{0,31}$/.test(account)) return join(configFolder(), account);
  throw invalidInput(
    "--account takes a short name such as work: a lowercase letter, then up to 31 lowercase letters, digits or _.",
  );
}

/** Node's strict mode quotes values in its errors, and a value may be an address. */
function splitArguments(
  known: Flag[],
  args: string[],
): { flags: GivenFlags; positionals: string[] } {
  const types = known.map(({ name, value }) => [name, { type: value ? "string" : "boolean" }]);
  const options = { ...Object.fromEntries(types), help: { type: "boolean", short: "h" } };
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });

  const flags = new GivenFlags();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value } = token;
    const flag = known.find((each) => each.name === name);
    if (!flag) {
      throw invalidInput(`Unknown flag ${/^[\w-]*/.exec(token.rawName)?.[0]}. See --help.`);
    }
    if (flag.value && (!value?.trim() || value.startsWith("--"))) {
      throw invalidInput(`--${name} needs a value: --${name} ${flag.value}.`);
    }
    if (!flag.value && value !== undefined) throw invalidInput(`--${name} takes no value.`);
    if (flags.has(name) && !flag.repeatable) throw invalidInput(`Give --${name} only once.`);
    flags.set(name, [...(flags.get(name) ?? []), ...(value ? [value] : [])]);
  }
  return { flags, positionals };
}
