import { type Command, defineCommand } from "./command.ts";
import { run as serve } from "./commands/serve.ts";
import { CONFIG_FLAGS, DOCTOR_FLAGS, LOGIN_FLAGS } from "./flags.ts";

export const COMMON_COMMANDS: Record<string, Command> = {
  serve: defineCommand({
    description: "Serve MCP on stdio, or on HTTP with --listen. This is the default.",
    actsAsServer: true,
    // Nearly every start is this one, and each further file would delay it.
    load: async () => ({ run: serve }),
  }),
  login: defineCommand({
    description: "Ask Google for this profile's scopes and save the credential.",
    flags: LOGIN_FLAGS,
    load: () => import("./commands/login.ts"),
  }),
  logout: defineCommand({
    description: "Remove the saved credential.",
    load: () => import("./commands/logout.ts"),
  }),
  doctor: defineCommand({
    description: "Check the credential, the way to Google and this machine. Changes no mail.",
    flags: DOCTOR_FLAGS,
    actsAsServer: true,
    load: () => import("./commands/doctor.ts"),
  }),
  config: defineCommand({
    description: "Print an MCP client's entry for this server with these flags.",
    flags: CONFIG_FLAGS,
    load: () => import("./commands/config.ts"),
  }),
  manifest: defineCommand({
    description: "Print, as JSON, all that the server can do with these flags.",
    load: () => import("./commands/manifest.ts"),
  }),
};
