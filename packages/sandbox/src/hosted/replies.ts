import { Refusal } from "../mailbox/refusal.ts";
import { GoogleError } from "../net/google-error.ts";
import { json, type Reply } from "../net/service.ts";
import { InputRequired } from "./approvals.ts";
import { ProtocolError, ToolError } from "./errors.ts";
import { withExtraFields } from "./fields.ts";
import type { HostedSettings as Settings } from "./settings.ts";

type RequestId = string | number | null;

export function toolResult(output: object, settings: Settings): object {
  const structuredContent = withExtraFields(output, settings);
  const content = [{ type: "text", text: JSON.stringify(structuredContent) }];
  return { content, structuredContent };
}

export function resultReply(id: RequestId, result: object, settings: Settings): Reply {
  const message = { jsonrpc: "2.0", id, result: { ...result, ...withExtraFields({}, settings) } };
  if (settings.replyAs === "json") return json(message);
  const body = `: open\r\n\r\nevent: message\r\ndata: ${JSON.stringify(message)}\r\n\r\n`;
  return { status: 200, headers: { "content-type": "text/event-stream" }, body };
}

/** The reply to a call that stopped short: a prompt, or one of Google's forms of failure. */
export function stoppedReply(id: RequestId, cause: unknown, settings: Settings): Reply {
  if (cause instanceof InputRequired) {
    const nested = settings.approvalShape === "nested";
    const result = nested ? toolResult(cause.nestedShape(), settings) : cause.standardShape();
    return resultReply(id, result, settings);
  }
  if (cause instanceof Refusal) return stoppedReply(id, new ToolError(cause.message), settings);

  const textOf = ({ message }: Error): string => `${message} ${settings.errorText ?? ""}`.trimEnd();
  if (cause instanceof GoogleError) {
    return new GoogleError(cause.status, textOf(cause), cause.reason).toReply();
  }
  if (cause instanceof ProtocolError) {
    const error = { code: cause.code, message: textOf(cause), data: cause.data };
    return json({ jsonrpc: "2.0", id, error }, cause.status);
  }
  if (!(cause instanceof ToolError)) throw cause;

  const { reason, status } = cause;
  const _meta = { "google.com/error": { details: [{ reason }] } };
  const result = {
    content: [{ type: "text", text: textOf(cause) }],
    isError: true,
    ...(reason && settings.errorReasons && { _meta }),
  };
  if (status === 200) return resultReply(id, result, settings);
  return json({ jsonrpc: "2.0", id, result }, status);
}
