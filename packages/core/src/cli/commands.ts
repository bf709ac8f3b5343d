import type { Command } from "./command.ts";

export const COMMON_COMMANDS: Record<string, Command> = {
  serve: {
    description: "Serve MCP on stdio, or on HTTP with --listen. This is the default.",
    load: () => import("./commands/serve.ts"),
  },
  login: {
    description: "Ask Google for this profile's scopes and save the credential.",
    load: () => import("./commands/login.ts"),
  },
  logout: {
    description: "Remove the saved credential.",
    load: () => import("./commands/logout.ts"),
  },
  doctor: {
    description: "Check the credential, the way to Google and this machine. Changes no mail.",
    load: () => import("./commands/doctor.ts"),
  },
  config: {
    description: "Print an MCP client's entry for this server with these flags.",
    load: () => import("./commands/config.ts"),
  },
  manifest: {
    description: "Print, as JSON, all that the server can do with these flags.",
    load: () => import("./commands/manifest.ts"),
  },
};
