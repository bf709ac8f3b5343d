import { randomUUID } from "node:crypto";
import * as v from "valibot";
import { cannotAsk } from "../../base/call.ts";
import { Failure, orFailure, unknownOutcome } from "../../base/failure.ts";
import { change } from "../change.ts";
import { type ApiRequest, type Endpoint, jsonBody, unreadableReply } from "../endpoint.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { LARGE_REPLY_BYTES } from "../shapes.ts";
import { type Answer, answerIn, type Prompt } from "./answer.ts";
import {
  type Believes,
  believing,
  denied,
  provenRefusal,
  readFailure,
  refusalInBody,
  WHY_ASK,
  withHostedCauses,
} from "./failures.ts";

const PROTOCOL_VERSION = "2026-07-28";
const MAX_PROMPTS = 3;

export interface Decision {
  requestState: string;
  choice: string;
}

export function isDenial(decision: Decision | undefined): boolean {
  return decision?.choice.startsWith("DENY") ?? false;
}

/** One request's outcome: the tool's result, or a prompt, which means that nothing has run yet. */
export type Round<T> = { ran: true; result: T } | { ran: false; prompt: Prompt };

/** Calls one tool of Google's MCP server, relaying each of its approval prompts to the person. */
export function callHosted<T>(
  session: Session,
  endpoint: Endpoint,
  args: object,
  reply: v.GenericSchema<unknown, T>,
): Promise<T> {
  return withApprovals(session, (decision) => oneRound(session, endpoint, args, reply, decision));
}

/** Makes a read only if Google needs no approval for it. Undefined where it does, or on a fault. */
export async function withoutAsking<T>(
  session: Session,
  read: (session: Session) => Promise<T>,
): Promise<T | undefined> {
  const outcome = await orFailure(read({ ...session, isUnattended: true }));
  return outcome instanceof Failure ? undefined : outcome;
}

/** Repeats a round with the person's decision on each prompt, until it runs. */
export async function withApprovals<T>(
  session: Session,
  round: (decision?: Decision) => Promise<Round<T>>,
): Promise<T> {
  const submitted = new Set<string>();
  let decision: Decision | undefined;
  for (;;) {
    const outcome = await round(decision);
    if (outcome.ran) return outcome.result;
    const { requestState } = outcome.prompt;
    if (submitted.size === MAX_PROMPTS || submitted.has(requestState)) {
      throw new Failure(
        "rejected",
        "Google keeps asking for approval and has done nothing. Try later.",
      );
    }
    submitted.add(requestState);
    decision = { requestState, choice: await relay(session, outcome.prompt) };
  }
}

export async function oneRound<T>(
  session: Session,
  endpoint: Endpoint,
  args: object,
  reply: v.GenericSchema<unknown, T>,
  decision: Decision | undefined,
): Promise<Round<T>> {
  const request = toolCall(session, endpoint, args, decision);
  const answer = await orFailure(
    endpoint.changes
      ? change(session, request)
      : read(session, request, { once: Boolean(decision) }),
  );
  if (isDenial(decision) && (answer instanceof Failure || answer.kind !== "done")) throw denied();
  if (answer instanceof Failure) throw withHostedCauses(answer);
  if (answer.kind === "prompt") return { ran: false, prompt: answer.prompt };
  // A refusal comes before any prompt, so words that suggest one after approval prove nothing.
  const believes = decision ? () => false : believing(args);
  return { ran: true, result: conclude(session, endpoint, answer, reply, believes) };
}

async function relay(
  { call, isUnattended }: Session,
  { message, title, choices, choiceNames }: Prompt,
): Promise<string> {
  if (isUnattended) throw cannotAsk(WHY_ASK);
  const { value: choice } = await call.ask(
    {
      message,
      field: "approval_choice",
      schema: { type: "string", title, enum: choices, enumNames: choiceNames },
    },
    WHY_ASK,
  );
  if (v.is(v.picklist(choices), choice)) return choice;
  throw denied();
}

function conclude<T>(
  session: Session,
  { changes }: Endpoint,
  answer: Exclude<Answer, { kind: "prompt" }>,
  reply: v.GenericSchema<unknown, T>,
  believes: Believes,
): T {
  if (answer.kind !== "done") {
    const inDoubt = changes ? unknownOutcome(session.account.unknownOutcome) : readFailure(answer);
    throw provenRefusal(answer, believes) ?? inDoubt;
  }
  const parsed = v.safeParse(reply, answer.content);
  if (parsed.success) return parsed.output;
  throw changes ? unknownOutcome(session.account.unknownOutcome) : unreadableReply();
}

function toolCall(
  session: Session,
  endpoint: Endpoint,
  args: object,
  decision?: Decision,
): ApiRequest<Answer> {
  const { headers, body } = rpc(session, "tools/call", {
    name: endpoint.name,
    arguments: args,
    ...(decision && {
      requestState: decision.requestState,
      inputResponses: {
        approval_choice: { action: "accept", content: { approval_choice: decision.choice } },
      },
    }),
  });
  return {
    endpoint,
    headers: { ...headers, "mcp-name": endpoint.name },
    body,
    unwrap: answerIn,
    refusal: (reply) => refusalInBody(reply, believing(args)),
    reply: v.custom<Answer>((answer) => answer !== undefined),
    maxReplyBytes: endpoint.changes ? undefined : LARGE_REPLY_BYTES,
  };
}

/** The protocol is stateless, so every request says who asks and what they can do. */
export function rpc(
  { call, account: { asker }, isUnattended }: Session,
  method: string,
  params: object,
): Pick<ApiRequest<unknown>, "headers" | "body"> {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": PROTOCOL_VERSION,
    "io.modelcontextprotocol/clientInfo": {
      name: `triptych-${asker.name}`,
      version: asker.version,
    },
    "io.modelcontextprotocol/clientCapabilities":
      call.canAsk && !isUnattended ? { elicitation: { form: {} } } : {},
  };
  return {
    headers: {
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": PROTOCOL_VERSION,
      "mcp-method": method,
    },
    body: jsonBody({ jsonrpc: "2.0", id: randomUUID(), method, params: { ...params, _meta } }),
  };
}
