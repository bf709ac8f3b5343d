import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  CallToolRequestSchema,
  ElicitResultSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import type { Caller, Question } from "../base/call.ts";
import type { ToolRunner } from "../server/runner.ts";
import { toolResult } from "./result.ts";

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** The call keeps its own limit on waiting for a person; the SDK's would end it after a minute. */
const NO_SDK_TIMEOUT_MS = 2 ** 31 - 1;

/** The MCP endpoint for one client. */
export function protocolServer(runner: ToolRunner): Server {
  const { name, version, instructions } = runner.roster.server;
  const server = new Server({ name, version }, { capabilities: { tools: {} }, instructions });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: runner.listings() }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, extra) => {
    const canAsk = server.getClientCapabilities()?.elicitation?.form !== undefined;
    const answer = runner.run(params.name, params.arguments ?? {}, callerOf(extra, canAsk));
    if (answer) return answer.then(toolResult);
    throw new McpError(ErrorCode.InvalidParams, "Unknown tool. See tools/list for this server's.");
  });
  return server;
}

function callerOf(extra: Extra, canAsk: boolean): Caller {
  const progressToken = extra._meta?.progressToken;
  return {
    cancelled: extra.signal,
    progress(progress, total) {
      if (progressToken === undefined) return;
      const params = { progressToken, progress, total };
      extra.sendNotification({ method: "notifications/progress", params }).catch(() => {});
    },
    ask: canAsk ? (question, signal) => elicit(extra, question, signal) : undefined,
  };
}

async function elicit(extra: Extra, question: Question, signal: AbortSignal): Promise<unknown> {
  const { message, field, schema } = question;
  const { action, content } = await extra.sendRequest(
    {
      method: "elicitation/create",
      params: {
        mode: "form",
        message,
        requestedSchema: { type: "object", properties: { [field]: schema }, required: [field] },
      },
    },
    ElicitResultSchema,
    { signal, timeout: NO_SDK_TIMEOUT_MS },
  );
  return action === "accept" ? content?.[field] : undefined;
}
