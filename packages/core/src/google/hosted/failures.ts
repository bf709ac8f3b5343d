import { cannotAsk } from "../../base/call.ts";
import { Failure } from "../../base/failure.ts";
import type { Reply } from "../../net/reply.ts";
import { rateLimited } from "../limits.ts";
import { TokenRefused } from "../session.ts";
import { type Answer, answerIn } from "./answer.ts";

export const WHY_ASK =
  "Google wants the person's approval for this (by default: reading outside mail, archiving, trashing and sending)";

const CAPABILITY_NOT_DECLARED = -32021;
const INTERNAL_ERROR = -32603;
const ADMINISTRATOR = /administrator/i;
const NEEDS_CONFIRMATION = /requires user confirmation/i;
const QUOTAS = { dailyQuota: /Daily Free Requests/i, minuteQuota: /Total Query Cost/i } as const;

/** Whether these words in an error can be taken for Google's own. */
export type Believes = (words: RegExp) => boolean;

/** An error may quote the call, and a subject must not pass for Google's word that nothing ran. */
export function believing(args: object): Believes {
  return (words) => !words.test(JSON.stringify(args));
}

type ErrorAnswer = Extract<Answer, { kind: "toolError" | "protocolError" }>;

export function denied(): Failure {
  return new Failure(
    "declined",
    "The person denied Google's prompt, so what it asked about was not done. Ask them what they want.",
  );
}

/**
 * The errors that prove a call ran nothing. Any other, on a change, leaves its outcome unknown.
 * A denial is not looked for in Google's words: the person's answer has already shown one.
 */
export function provenRefusal(answer: ErrorAnswer, believes: Believes): Failure | undefined {
  if (answer.kind === "protocolError") {
    return answer.code === CAPABILITY_NOT_DECLARED ? cannotAsk(WHY_ASK) : undefined;
  }
  const { reasons, text } = answer;
  if (reasons.includes("UserDeniedAction")) return denied();
  // Google gives a reason only sometimes.
  const says = (words: RegExp): boolean =>
    reasons.length === 0 && words.test(text) && believes(words);
  if (
    reasons.includes("AdminPolicyBlock") ||
    (says(ADMINISTRATOR) && /block|polic|disabled|allow/i.test(text))
  ) {
    return new Failure("forbidden", "The Workspace administrator blocks this action. Ask them.");
  }
  return says(NEEDS_CONFIRMATION) ? cannotAsk(WHY_ASK) : undefined;
}

/** A quota is named in a tool's error, and MCP sends the error for a client that cannot ask with a 400. */
export function refusalInBody(reply: Reply, believes: Believes): Failure | undefined {
  const answer = answerIn(reply);
  if (reply.status === 400 && answer?.kind === "protocolError")
    return provenRefusal(answer, believes);
  if (reply.status !== 429 || answer?.kind !== "toolError") return undefined;
  const spent = (["dailyQuota", "minuteQuota"] as const).find(
    (limit) => QUOTAS[limit].test(answer.text) && believes(QUOTAS[limit]),
  );
  return spent && rateLimited(spent, reply);
}

export function readFailure(answer: ErrorAnswer): Failure {
  if (answer.kind === "toolError" && /not found/i.test(answer.text)) {
    return new Failure(
      "not_found",
      "Google has no such item, or withholds it. Search for a current id.",
    );
  }
  if (answer.kind === "protocolError" && answer.code === INTERNAL_ERROR) {
    return new Failure("unavailable", "Google's MCP server failed. Try again.", {
      retryable: true,
    });
  }
  return new Failure(
    "rejected",
    "Google's MCP server refused the call. Check the arguments, ids and query.",
  );
}

/** At this server a 401 and a 403 each have a second cause, which the reply does not tell apart. */
export function withHostedCauses(failure: Failure): Failure {
  const { category, message, details } = failure;
  if (failure instanceof TokenRefused) {
    const other =
      "Or else the OAuth client is not marked as an AI agent, and a new one must be made that is.";
    return new Failure(category, `${message} (${other})`, details);
  }
  if (category === "forbidden") {
    const other =
      "Or else gmailmcp.googleapis.com is not enabled beside gmail.googleapis.com, or the token lacks one of the manifest's scopes.";
    return new Failure(category, `${message} (${other})`, details);
  }
  return failure;
}
