import { toJsonSchema } from "@valibot/to-json-schema";
import type { Mailbox } from "../mailbox/mailbox.ts";
import { GoogleError } from "../net/google-error.ts";
import type { RecordedRequest } from "../net/record.ts";
import { json, type Reply, type Service, urlOf } from "../net/service.ts";
import type { OAuth } from "../oauth/oauth.ts";
import type { Quota } from "../quota.ts";
import { breachedResult, breachedTool } from "./breaches.ts";
import { Call } from "./call.ts";
import {
  type Envelope,
  type Params,
  PROTOCOL_VERSION,
  readEnvelope,
  readParams,
} from "./envelope.ts";
import { ProtocolError, ToolError } from "./errors.ts";
import { withOptionalFields } from "./fields.ts";
import type { Hosted } from "./hosted.ts";
import { chargeDay, chargeMinute } from "./limits.ts";
import { resultReply, stoppedReply, toolResult } from "./replies.ts";
import type { Tool } from "./tool.ts";
import { DRAFT_TOOLS } from "./tools/drafts.ts";
import { FILTER_TOOLS } from "./tools/filters.ts";
import { LABEL_TOOLS } from "./tools/labels.ts";
import { ORGANIZE_TOOLS } from "./tools/organize.ts";
import { READ_TOOLS } from "./tools/read.ts";
import { SEND_TOOLS } from "./tools/send.ts";

const TOOLS = [
  ...READ_TOOLS,
  ...DRAFT_TOOLS,
  ...SEND_TOOLS,
  ...LABEL_TOOLS,
  ...ORGANIZE_TOOLS,
  ...FILTER_TOOLS,
];
const ENDPOINT = "/mcp/v1";
/** For hosts without elicitation. It has no tool that sends or applies a sensitive label. */
const SELF_ENDPOINT = "/mcp/v1self";

type Backend = { mailbox: Mailbox; oauth: OAuth; quota: Quota; hosted: Hosted };

/** Google's hosted Gmail MCP server. */
export function hostedService(backend: Backend): Service {
  const { settings } = backend.hosted;
  return {
    name({ body, headers }): string {
      const envelope = readEnvelope(body);
      // Until the body has arrived, only the headers can tell which tool is called.
      const name =
        envelope instanceof ProtocolError
          ? (headers["mcp-name"] ?? headers["mcp-method"])
          : (envelope.params.name ?? envelope.method);
      return name ? `hosted.${name}` : "unknown";
    },
    async answer(request): Promise<Reply> {
      const envelope = readEnvelope(request.body);
      try {
        checkHttp(request);
        if (envelope instanceof ProtocolError) throw envelope;
        return await answerEnvelope(envelope, request, backend);
      } catch (cause) {
        return stoppedReply(
          envelope instanceof ProtocolError ? null : envelope.id,
          cause,
          settings,
        );
      }
    },
  };
}

function checkHttp(request: RecordedRequest): void {
  const { accept = "", "content-type": contentType = "" } = request.headers;
  if (![ENDPOINT, SELF_ENDPOINT].includes(urlOf(request).pathname)) throw new GoogleError(404);
  if (request.method !== "POST") throw new GoogleError(405);
  if (!contentType.startsWith("application/json")) throw new GoogleError(415);
  if (!accept.includes("application/json") || !accept.includes("text/event-stream")) {
    throw new GoogleError(406);
  }
}

function isAtSelfEndpoint(request: RecordedRequest): boolean {
  return urlOf(request).pathname === SELF_ENDPOINT;
}

function toolsFor(request: RecordedRequest): Tool[] {
  if (!isAtSelfEndpoint(request)) return TOOLS;
  return TOOLS.filter((tool) => !SEND_TOOLS.includes(tool) && !tool.name.includes("sensitive"));
}

async function answerEnvelope(
  envelope: Envelope,
  request: RecordedRequest,
  backend: Backend,
): Promise<Reply> {
  const { id, method } = envelope;
  const { settings } = backend.hosted;
  const params = readParams(envelope, request.headers);
  const resultType = settings.optionalFields === "none" ? undefined : "complete";
  const complete = (result: object): Reply =>
    resultReply(id, breachedResult({ resultType, ...result }, settings), settings);

  if (method === "tools/call") {
    const output = await callTool(params, request, backend);
    return complete(toolResult(withOptionalFields(output, settings), settings));
  }
  if (method === "server/discover") {
    return complete({ supportedVersions: [PROTOCOL_VERSION], capabilities: { tools: {} } });
  }
  if (method !== "tools/list") throw new ProtocolError("methodNotFound", "Method not found.");
  const tools = toolsFor(request).map(({ name, schema }) => ({
    name,
    inputSchema: toJsonSchema(schema),
  }));
  // The list needs no token, and with the API off only its status differs.
  if (!settings.apiEnabled) return json({ jsonrpc: "2.0", id, result: { tools } }, 403);
  return complete({ tools });
}

async function callTool(
  params: Params,
  request: RecordedRequest,
  backend: Backend,
): Promise<object> {
  const { mailbox, oauth, quota, hosted } = backend;
  const access = oauth.accessOf(request.headers.authorization);
  if (!access || !hosted.settings.agentClient) {
    throw new ToolError("Request had invalid authentication credentials.", { status: 401 });
  }
  if (!hosted.settings.apiEnabled) {
    throw new ToolError("The Gmail MCP API is disabled in this project.", { status: 403 });
  }
  const tool = toolsFor(request).find(({ name }) => name === params.name);
  if (!tool) throw new ProtocolError("invalidParams", `Unknown tool: ${params.name}`);

  chargeDay(tool, hosted.settings);
  const caller = { params, scopes: access.scopes, atSelfEndpoint: isAtSelfEndpoint(request) };
  const call = new Call(mailbox, hosted, caller);
  if (tool.onlyScopes) call.requireOneOf(tool.scopes);
  else call.requireScope(tool.scopes);
  chargeMinute(tool, request, quota);
  if (hosted.settings.adminBlocks.includes(tool.name)) {
    throw new ToolError("Your administrator has blocked this action.", {
      reason: "AdminPolicyBlock",
    });
  }
  const recorded: Tool = {
    ...tool,
    async run(args) {
      // Throws on a denial or a bad state, even where the tool would no longer ask.
      hosted.approvals.isApproved(params, mailbox.clock.now());
      const output = await tool.run(args, call);
      request.applied = !tool.readOnly;
      return output;
    },
  };
  return breachedTool(recorded, hosted.settings).run(params.arguments, call);
}
