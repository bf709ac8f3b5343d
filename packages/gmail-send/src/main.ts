import { runCommandLine } from "@triptych-mcp/core/cli/run";
import { server } from "./server.ts";

void runCommandLine(server);
