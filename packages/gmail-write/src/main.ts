import { defineCommand, GRANT, runCommandLine, SELFTEST } from "@triptych-mcp/core/cli";
import { WRITE_TEST_FLAGS } from "./commands/flags.ts";
import { server } from "./server.ts";

void runCommandLine(server, {
  selftest: defineCommand({
    ...SELFTEST,
    flags: WRITE_TEST_FLAGS,
    load: () => import("./commands/selftest.ts"),
  }),
  grant: defineCommand({
    ...GRANT,
    load: () => import("./commands/hosted/grant.ts"),
  }),
});
