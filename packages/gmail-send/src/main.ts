import { runCommandLine } from "@triptych-mcp/core/cli";
import { server } from "./server.ts";

void runCommandLine(server, {
  journal: {
    operands: "list|release REF",
    description: "Show the recorded sends, or release one so that it may be sent again.",
    load: () => import("./commands/journal.ts"),
  },
});
