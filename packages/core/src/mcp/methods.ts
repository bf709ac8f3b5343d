// What a server answers in every revision of the protocol. A method added here is served in all.
import * as v from "valibot";
import type { Caller, FormReply, Question } from "../base/call.ts";
import type { Failure } from "../base/failure.ts";
import type { Success, ToolRunner } from "../server/runner.ts";
import { CODES, Fields, Id, type Notify, type Request, RpcError, readParams } from "./messages.ts";

export interface Introduction {
  serverInfo: { name: string; title?: string; version: string };
  capabilities: Record<string, object>;
  instructions: string;
}

export function introduce({ roster }: ToolRunner): Introduction {
  const { name, version, instructions, prompts } = roster.server;
  const capabilities = { tools: {}, ...(prompts && { prompts: {} }) };
  const { account } = roster.options;
  if (!account) return { serverInfo: { name, version }, capabilities, instructions };
  // Nothing else tells the servers of two mailboxes apart.
  return {
    serverInfo: { name, title: `${name} (${account})`, version },
    capabilities,
    instructions: `This server is for the account "${account}", and its ids work in no other. ${instructions}`,
  };
}

interface Lookup {
  /** Whether a client may keep the answer for a while, as it may every list. */
  cacheable: boolean;
  answer(runner: ToolRunner, params: unknown): object | Promise<object>;
}

/** Every method but `tools/call`, which alone can take long, change things and ask the person. */
const LOOKUPS = new Map<string, Lookup>([
  ["tools/list", { cacheable: true, answer: (runner) => ({ tools: runner.listings() }) }],
  [
    "prompts/list",
    {
      cacheable: true,
      answer: async ({ roster }) => (await import("./prompts.ts")).listPrompts(roster),
    },
  ],
  [
    "prompts/get",
    {
      cacheable: false,
      answer: async ({ roster }, params) =>
        (await import("./prompts.ts")).getPrompt(roster, params),
    },
  ],
]);

export function lookupFor(method: string): Lookup {
  const lookup = LOOKUPS.get(method);
  if (!lookup) throw new RpcError(CODES.unknownMethod, "This server has no such method.");
  return lookup;
}

const ToolCall = v.object({ name: v.string(), arguments: v.nullish(Fields, {}) });
export type ToolCall = v.InferOutput<typeof ToolCall>;

export function readToolCall(params: unknown): ToolCall {
  return readParams(ToolCall, params, "tools/call takes a name, and arguments that are an object.");
}

export function runTool(
  runner: ToolRunner,
  call: ToolCall,
  caller: Caller,
): Promise<Success | Failure> {
  const outcome = runner.run(call.name, call.arguments, caller);
  if (outcome) return outcome;
  throw new RpcError(CODES.invalidParams, "Unknown tool. See tools/list for this server's.");
}

const WantsProgress = v.object({ _meta: v.object({ progressToken: Id }) });

export function progressOf({ params }: Request, notify: Notify): Caller["progress"] {
  if (!v.is(WantsProgress, params)) return undefined;
  const { progressToken } = params._meta;
  return (progress, total) =>
    notify({
      jsonrpc: "2.0",
      method: "notifications/progress",
      params: { progressToken, progress, total },
    });
}

/** An empty `elicitation` means forms, which were all that there was at first. */
export function showsForms(capabilities: unknown): boolean {
  const elicitation = v.union([v.object({ form: Fields }), v.strictObject({})]);
  return v.is(v.object({ elicitation }), capabilities);
}

export function formOf({ message, field, schema }: Question): Omit<Request, "id"> {
  const requestedSchema = { type: "object", properties: { [field]: schema }, required: [field] };
  return { method: "elicitation/create", params: { mode: "form", message, requestedSchema } };
}

const FilledForm = v.object({
  action: v.picklist(["accept", "decline", "cancel"]),
  content: v.nullish(Fields),
});

/** Undefined if what the client sent is no answer to a form. */
export function replyTo({ field }: Question, filled: unknown): FormReply | undefined {
  if (!v.is(FilledForm, filled)) return undefined;
  const { action, content } = filled;
  return { action, value: action === "accept" ? content?.[field] : undefined };
}
