import { createParser } from "eventsource-parser";
import * as v from "valibot";
import { parseJson } from "../../base/json.ts";
import type { Reply } from "../../net/reply.ts";

/** Google's request for the person's approval. The call has run nothing yet. */
export interface Prompt {
  requestState: string;
  message: string;
  title?: string;
  choices: string[];
  choiceNames?: string[];
}

export type Answer =
  | { kind: "done"; content: unknown }
  | { kind: "prompt"; prompt: Prompt }
  | { kind: "toolError"; text: string; reasons: string[] }
  | { kind: "protocolError"; code: number };

const Choices = v.pipe(v.array(v.string()), v.minLength(1));
const Names = v.optional(v.array(v.string()));

const StandardRequest = v.pipe(
  v.object({
    params: v.object({
      message: v.string(),
      requestedSchema: v.object({
        properties: v.object({
          approval_choice: v.object({
            title: v.optional(v.string()),
            enum: Choices,
            enumNames: Names,
          }),
        }),
      }),
    }),
  }),
  v.transform(({ params: { message, requestedSchema } }) => {
    const { title, enum: choices, enumNames } = requestedSchema.properties.approval_choice;
    return { message, title, choices, choiceNames: enumNames };
  }),
);

/** The same request as Google has been seen to nest it inside `structuredContent`. */
const NestedRequest = v.pipe(
  v.object({
    elicitRequest: v.object({
      message: v.string(),
      requestedSchema: v.object({
        approval_choice: v.object({
          enumSchema: v.object({
            title: v.optional(v.string()),
            enumList: Choices,
            enumNames: Names,
          }),
        }),
      }),
    }),
  }),
  v.transform(({ elicitRequest: { message, requestedSchema } }) => {
    const { title, enumList, enumNames } = requestedSchema.approval_choice.enumSchema;
    return { message, title, choices: enumList, choiceNames: enumNames };
  }),
);

const InputRequired = v.object({
  requestState: v.string(),
  inputRequests: v.object({ approval_choice: v.union([StandardRequest, NestedRequest]) }),
});

const ToolResult = v.looseObject({
  resultType: v.optional(v.string(), "complete"),
  isError: v.optional(v.boolean()),
  structuredContent: v.optional(v.unknown()),
  content: v.optional(v.array(v.object({ text: v.optional(v.string(), "") })), []),
  _meta: v.optional(v.unknown()),
});

const Envelope = v.union([
  v.object({ error: v.object({ code: v.number() }) }),
  v.object({ result: ToolResult }),
]);

const ErrorReasons = v.object({
  "google.com/error": v.object({
    details: v.array(v.object({ reason: v.optional(v.string(), "") })),
  }),
});

/** A reply's JSON-RPC messages, whether it came as JSON or as an event stream. */
export function messagesIn({ headers, text }: Reply): unknown[] {
  const messages: string[] = [];
  if (headers.get("content-type")?.includes("text/event-stream")) {
    createParser({ onEvent: ({ data }) => messages.push(data) }).feed(`${text}\n\n`);
  } else {
    messages.push(text);
  }
  return messages.map((each) => parseJson(each));
}

/** What a reply says. Undefined if unreadable. */
export function answerIn(reply: Reply): Answer | undefined {
  // A stream may carry notifications before the response.
  const envelope = messagesIn(reply)
    .map((each) => v.safeParse(Envelope, each))
    .find((each) => each.success)?.output;
  if (!envelope) return undefined;
  return "error" in envelope
    ? { kind: "protocolError", code: envelope.error.code }
    : answerOf(envelope.result);
}

function answerOf(result: v.InferOutput<typeof ToolResult>): Answer | undefined {
  const text = result.content.map((block) => block.text).join("");
  const content = result.structuredContent ?? parseJson(text);
  const nested = v.is(v.object({ inputRequiredResult: v.unknown() }), content);

  // Any sign of a prompt rules out success, even if the prompt itself cannot be read.
  if (nested || result.resultType !== "complete" || "requestState" in result) {
    const parsed = v.safeParse(InputRequired, nested ? content.inputRequiredResult : result);
    if (!parsed.success) return undefined;
    const { requestState, inputRequests } = parsed.output;
    return { kind: "prompt", prompt: { requestState, ...inputRequests.approval_choice } };
  }
  if (result.isError) {
    const meta = v.safeParse(ErrorReasons, result._meta);
    const details = meta.success ? meta.output["google.com/error"].details : [];
    return { kind: "toolError", text, reasons: details.map(({ reason }) => reason) };
  }
  return content === undefined ? undefined : { kind: "done", content };
}
