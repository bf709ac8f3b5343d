import { defineCommand, runCommandLine } from "@triptych-mcp/core/cli";
import { WRITE_TEST_FLAGS } from "./commands/flags.ts";
import { server } from "./server.ts";

void runCommandLine(server, {
  selftest: defineCommand({
    description: "Check what this server assumes about Google, for a report that holds no mail.",
    flags: WRITE_TEST_FLAGS,
    actsAsServer: true,
    load: () => import("./commands/selftest.ts"),
  }),
  grant: defineCommand({
    description: 'Bring up the prompts of Google\'s MCP server in a terminal, to choose "always".',
    load: () => import("./commands/hosted/grant.ts"),
  }),
});
