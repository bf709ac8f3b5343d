import {
  defineCommand,
  GRANT,
  runCommandLine,
  SELFTEST,
  SELFTEST_FLAGS,
} from "@triptych-mcp/core/cli";
import { server } from "./server.ts";

void runCommandLine(server, {
  selftest: defineCommand({
    ...SELFTEST,
    flags: SELFTEST_FLAGS,
    load: () => import("./commands/selftest.ts"),
  }),
  grant: defineCommand({
    ...GRANT,
    load: () => import("./commands/hosted/grant.ts"),
  }),
});
