import { resolve } from "node:path";
import { invalidInput, shellWord } from "@triptych-mcp/core/base";
import { flagName, type GivenFlags, spellFlags } from "@triptych-mcp/core/cli";
import { configFolder, credentialFileIn } from "@triptych-mcp/core/credentials";
import { ROOT, SERVER_NAMES, type ServerName } from "./checkout.ts";
import { FLAGS, FOR_LOGIN, PASSED_ON, SERVERS_FLAGS, type Settings, shortName } from "./flags.ts";

/** One server's part in the set-up. */
export interface Step {
  server: ServerName;
  credentialFile: string;
  /** The flags that every command of this server gets. */
  serverFlags: string[];
  loginFlags: string[];
}

export function planSteps(settings: Settings, given: GivenFlags): Step[] {
  const { account, skip } = settings;
  const servers = SERVER_NAMES.filter((server) => !skip.includes(server));
  if (servers.length === 0) throw invalidInput("--skip leaves no server to set up.");
  const unused = [...given.keys()].find(
    (field) => field in SERVERS_FLAGS && !servers.some((server) => field in PASSED_ON[server]),
  );
  if (unused) throw invalidInput(`${flagName(unused)} is for a server that --skip leaves out.`);

  const profiles: Partial<Record<ServerName, string>> = {
    "gmail-write": settings.writeProfile,
    "gmail-send": settings.sendProfile,
  };
  return servers.map((server) => ({
    server,
    credentialFile: credentialFileIn(resolve(configFolder(), account), server),
    serverFlags: [
      ...["--account", account],
      ...spellFlags(PASSED_ON[server], given),
      ...(profiles[server] ? ["--profile", profiles[server]] : []),
    ],
    loginFlags: spellFlags(FOR_LOGIN, given),
  }));
}

export function stepOf(steps: Step[], name: ServerName): Step | undefined {
  return steps.find(({ server }) => server === name);
}

/** The command that takes this same set-up on from one server's consent. */
export function resumeCommand(given: GivenFlags, server: ServerName): string {
  const { resume: _, ...kept } = FLAGS;
  const npm = resolve() === ROOT ? ["npm"] : ["npm", "--prefix", ROOT];
  const flags = [...spellFlags(kept, given), "--resume", shortName(server)];
  return [...npm, "run", "bootstrap", "--", ...flags].map(shellWord).join(" ");
}
