import { runCommandLine } from "@triptych-mcp/core/cli";
import { server } from "./server.ts";

void runCommandLine(server);
