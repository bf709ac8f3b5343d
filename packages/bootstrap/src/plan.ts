import { invalidInput } from "@triptych-mcp/core/base";
import { COMMON_FLAGS, type Flag, type GivenFlags } from "@triptych-mcp/core/cli";
import { SERVER_NAMES, type ServerName } from "./checkout.ts";

const FOR_SERVERS = ["account", "upstream", "allow-broader-scope"];
const FOR_LOGIN = ["client-file", "no-browser", "paste", "wait"];
const BORROWED = [...FOR_SERVERS, ...FOR_LOGIN, "email", "client", "help"];

export const FLAGS: Flag[] = [
  ...COMMON_FLAGS.filter(({ name }) => BORROWED.includes(name)).map((flag) => ({
    ...flag,
    command: undefined,
    ...(flag.name === "account" && { description: "Save under this name. Default: default." }),
  })),
  {
    name: "skip",
    value: "SERVER",
    repeatable: true,
    description: "Leave out read, write or send. Repeatable.",
  },
  { name: "write-profile", value: "NAME", description: "full (default), drafts or labels." },
  { name: "send-profile", value: "NAME", description: "full (default) or plain." },
  {
    name: "resume",
    value: "SERVER",
    description: "Start at this server's consent, and keep those before it.",
  },
];

/** One server's part in the set-up. */
export interface Step {
  server: ServerName;
  /** The flags that every command of this server gets. */
  serverFlags: string[];
  loginFlags: string[];
  needsConsent: boolean;
}

export function planSteps(flags: GivenFlags): Step[] {
  const skipped = (flags.get("skip") ?? []).map((name) => serverNamed(name, "skip"));
  const first = SERVER_NAMES.indexOf(serverNamed(flags.text("resume") ?? "read", "resume"));
  const steps = SERVER_NAMES.map((server, index) => {
    const profile = flags.text(`${shortName(server)}-profile`);
    return {
      server,
      serverFlags: [...spell(flags, FOR_SERVERS), ...(profile ? ["--profile", profile] : [])],
      loginFlags: spell(flags, FOR_LOGIN),
      needsConsent: index >= first,
    };
  }).filter(({ server }) => !skipped.includes(server));
  if (steps.length === 0) throw invalidInput("--skip leaves no server to set up.");
  return steps;
}

/** The arguments that take this same set-up on from one server's consent. */
export function resumeArguments(flags: GivenFlags, server: ServerName): string[] {
  const kept = [...flags.keys()].filter((name) => name !== "resume");
  return [...spell(flags, kept), "--resume", shortName(server)];
}

function spell(flags: GivenFlags, names: string[]): string[] {
  return names.flatMap((name) => {
    const values = flags.get(name);
    if (values?.length === 0) return [`--${name}`];
    return values?.flatMap((value) => [`--${name}`, value]) ?? [];
  });
}

function serverNamed(name: string, flag: string): ServerName {
  const server = SERVER_NAMES.find((each) => name === each || name === shortName(each));
  if (server) return server;
  throw invalidInput(`--${flag} takes read, write or send.`);
}

function shortName(server: ServerName): string {
  return server.replace("gmail-", "");
}
