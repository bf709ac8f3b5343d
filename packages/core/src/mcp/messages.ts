import * as v from "valibot";
import { isRecord } from "../base/json.ts";

export const CODES = {
  notJson: -32700,
  invalidRequest: -32600,
  unknownMethod: -32601,
  invalidParams: -32602,
  internal: -32603,
  headerMismatch: -32020,
  missingCapability: -32021,
  unknownRevision: -32022,
} as const;

/** Checked and not copied, so that a key such as `__proto__` is refused later and not lost. */
export const Fields = v.custom<Record<string, unknown>>(isRecord);
export const Id = v.union([v.string(), v.pipe(v.number(), v.safeInteger())]);
export type Id = v.InferOutput<typeof Id>;

const jsonrpc = v.literal("2.0");
const Message = v.union([
  v.object({ jsonrpc, id: v.optional(Id), method: v.string(), params: v.optional(Fields) }),
  v.object({ jsonrpc, id: Id, result: Fields }),
  v.object({ jsonrpc, id: v.nullish(Id), error: Fields }),
]);
/** A request, a notification, or the client's reply to a question of ours. */
export type Message = v.InferOutput<typeof Message>;

export interface Request {
  id: Id;
  method: string;
  params?: Record<string, unknown>;
}

/** It has no id when the request's could not be read: MCP allows no null one. */
export interface Response {
  jsonrpc: "2.0";
  id?: Id;
  result?: object;
  error?: { code: number; message: string; data?: unknown };
}

/** Sends the client a message about a request that has not been answered yet. */
export type Notify = (message: object) => void;

/** A request that is refused as a whole. Its words are ours, and quote nothing of the request. */
export class RpcError extends Error {
  readonly code: number;
  readonly data: object | undefined;

  constructor(code: number, message: string, data?: object) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export function isMessage(json: unknown): json is Message {
  return v.is(Message, json);
}

export function isRequest(message: Message): message is Message & Request {
  return "method" in message && message.id !== undefined;
}

export function isHandshake(message: Message): message is Message & Request {
  return isRequest(message) && message.method === "initialize";
}

const Cancellation = v.object({
  method: v.literal("notifications/cancelled"),
  params: v.object({ requestId: Id }),
});

export function cancelledId(message: object): Id | undefined {
  return v.is(Cancellation, message) ? message.params.requestId : undefined;
}

export function refusal(code: number, message: string, id?: Id, data?: object): Response {
  return { jsonrpc: "2.0", id, error: { code, message, data } };
}

/** The id of whatever looks like a request, however broken the rest is. */
export function requestId(json: unknown): Id | undefined {
  return isRecord(json) && "method" in json && v.is(Id, json.id) ? json.id : undefined;
}

export function notJsonRpc(json: unknown): Response {
  return refusal(CODES.invalidRequest, "The message is not JSON-RPC 2.0.", requestId(json));
}

export function readParams<T>(
  schema: v.GenericSchema<unknown, T>,
  params: unknown,
  rule: string,
): T {
  const parsed = v.safeParse(schema, params);
  if (parsed.success) return parsed.output;
  throw new RpcError(CODES.invalidParams, rule);
}

/** An unexpected error's own words may quote mail, so they are never passed on. */
export function asRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  return new RpcError(CODES.internal, "The server met an unexpected error. Report this as a bug.");
}
