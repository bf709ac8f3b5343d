import type { IncomingHttpHeaders } from "node:http";
import * as v from "valibot";
import { ProtocolError } from "./errors.ts";

export const PROTOCOL_VERSION = "2026-07-28";

const Envelope = v.object({
  jsonrpc: v.literal("2.0"),
  id: v.union([v.string(), v.number()]),
  method: v.string(),
  params: v.optional(v.looseObject({ name: v.optional(v.string()) }), {}),
});

const Params = v.object({
  name: v.optional(v.string(), ""),
  arguments: v.optional(v.record(v.string(), v.unknown()), {}),
  requestState: v.optional(v.string()),
  inputResponses: v.optional(
    v.object({
      approval_choice: v.object({
        action: v.picklist(["accept", "decline", "cancel"]),
        content: v.optional(v.object({ approval_choice: v.string() })),
      }),
    }),
  ),
  _meta: v.pipe(
    v.object({
      "io.modelcontextprotocol/protocolVersion": v.string(),
      "io.modelcontextprotocol/clientInfo": v.object({ name: v.string(), version: v.string() }),
      "io.modelcontextprotocol/clientCapabilities": v.object({
        elicitation: v.optional(v.object({ form: v.optional(v.object({})) })),
      }),
    }),
    v.transform((meta) => ({
      version: meta["io.modelcontextprotocol/protocolVersion"],
      clientName: meta["io.modelcontextprotocol/clientInfo"].name,
      canAsk: meta["io.modelcontextprotocol/clientCapabilities"].elicitation?.form !== undefined,
    })),
  ),
});

export type Envelope = v.InferOutput<typeof Envelope>;
export type Params = v.InferOutput<typeof Params>;

export function readEnvelope(body: Buffer): Envelope | ProtocolError {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), body.toString());
  if (!json.success) return new ProtocolError("parse", "The body is not JSON.");
  const envelope = v.safeParse(Envelope, json.output);
  if (envelope.success) return envelope.output;
  return new ProtocolError("invalidRequest", "The body is not one JSON-RPC request.");
}

/** The revision is stateless, so each request must carry its own `_meta` and matching headers. */
export function readParams({ method, params }: Envelope, headers: IncomingHttpHeaders): Params {
  const parsed = v.safeParse(Params, params);
  if (!parsed.success) throw new ProtocolError("invalidParams", describeIssue(parsed.issues[0]));
  const { name, _meta } = parsed.output;
  const expected = {
    "mcp-protocol-version": _meta.version,
    "mcp-method": method,
    ...(method === "tools/call" && { "mcp-name": name }),
  };
  for (const [header, value] of Object.entries(expected)) {
    if (headers[header] !== value) {
      throw new ProtocolError("headerMismatch", `The ${header} header must be "${value}".`);
    }
  }
  if (_meta.version !== PROTOCOL_VERSION) {
    throw new ProtocolError("unsupportedVersion", "Unsupported protocol version.", {
      supported: [PROTOCOL_VERSION],
      requested: _meta.version,
    });
  }
  return parsed.output;
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return `Invalid argument "${v.getDotPath(issue)}". ${issue.message}`;
}
