import { switchFlag } from "../../base/flags.ts";

export const SELFTEST_FLAGS = { json: switchFlag("Print the report as JSON.") };

/** What `selftest` is on every server. Each adds its own flags and checks. */
export const SELFTEST = {
  description: "Check what this server assumes about Google, for a report that holds no mail.",
  actsAsServer: true,
};

export const GRANT = {
  description: 'Bring up the prompts of Google\'s MCP server in a terminal, to choose "always".',
};
