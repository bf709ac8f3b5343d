import {
  type FlagValues,
  invalidInput,
  listFlag,
  pathFlag,
  textFlag,
  valueFlag,
  withDefault,
} from "@triptych-mcp/core/base";
import {
  COMMON_FLAGS,
  CONFIG_FLAGS,
  type GivenFlags,
  LOGIN_FLAGS,
  spellFlags,
} from "@triptych-mcp/core/cli";
import { SERVER_NAMES, type ServerName } from "./checkout.ts";

const { account, upstream, allowBroaderScope, help } = COMMON_FLAGS;
const { email, ...FOR_LOGIN } = LOGIN_FLAGS;
const FOR_SERVERS = { upstream, allowBroaderScope };

export const FLAGS = {
  account: withDefault("default", { ...account, description: "Save under this name." }),
  ...FOR_SERVERS,
  ...FOR_LOGIN,
  email,
  ...CONFIG_FLAGS,
  skip: listFlag("SERVER", "Leave out read, write or send.", serverNamed),
  writeProfile: textFlag("NAME", "full (default), drafts or labels."),
  sendProfile: textFlag("NAME", "full (default) or plain."),
  name: textFlag("NAME", "The sender's name, for each address that has none in Gmail."),
  filesDir: pathFlag("DIR", "The folder for attachments. Default: ~/triptych-files/ACCOUNT."),
  resume: valueFlag(
    "SERVER",
    "Start at this server's consent, and keep those before it.",
    serverNamed,
  ),
  help,
};
export type Settings = FlagValues<typeof FLAGS>;

/** One server's part in the set-up. */
export interface Step {
  server: ServerName;
  /** The flags that every command of this server gets. */
  serverFlags: string[];
  loginFlags: string[];
  needsConsent: boolean;
}

export function planSteps(settings: Settings, given: GivenFlags): Step[] {
  const first = SERVER_NAMES.indexOf(settings.resume ?? "gmail-read");
  const profiles: Partial<Record<ServerName, string>> = {
    "gmail-write": settings.writeProfile,
    "gmail-send": settings.sendProfile,
  };
  const shared = ["--account", settings.account, ...spellFlags(FOR_SERVERS, given)];
  const steps = SERVER_NAMES.map((server, index) => {
    const profile = profiles[server];
    return {
      server,
      serverFlags: [...shared, ...(profile ? ["--profile", profile] : [])],
      loginFlags: spellFlags(FOR_LOGIN, given),
      needsConsent: index >= first,
    };
  }).filter(({ server }) => !settings.skip.includes(server));
  if (steps.length === 0) throw invalidInput("--skip leaves no server to set up.");
  return steps;
}

/** The arguments that take this same set-up on from one server's consent. */
export function resumeArguments(given: GivenFlags, server: ServerName): string[] {
  const { resume: _, ...kept } = FLAGS;
  return [...spellFlags(kept, given), "--resume", shortName(server)];
}

function serverNamed(name: string, flag: string): ServerName {
  const server = SERVER_NAMES.find((each) => name === each || name === shortName(each));
  if (server) return server;
  throw invalidInput(`${flag} takes read, write or send.`);
}

function shortName(server: ServerName): string {
  return server.replace("gmail-", "");
}
