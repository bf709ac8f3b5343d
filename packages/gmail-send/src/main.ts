import { defineCommand, runCommandLine, SELFTEST } from "@triptych-mcp/core/cli";
import { SEND_TEST_FLAGS } from "./commands/flags.ts";
import { server } from "./server.ts";

void runCommandLine(server, {
  journal: {
    operands: "list|release REF",
    description: "Show the recorded sends, or release one so that it may be sent again.",
    load: () => import("./commands/journal.ts"),
  },
  selftest: defineCommand<typeof SEND_TEST_FLAGS, typeof server.flags>({
    ...SELFTEST,
    flags: SEND_TEST_FLAGS,
    load: () => import("./commands/selftest.ts"),
  }),
});
