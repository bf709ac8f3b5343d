import * as v from "valibot";
import { CannotAsk } from "../../../base/call.ts";
import { Failure, orFailure } from "../../../base/failure.ts";
import { type Answer, answerIn, type Prompt } from "../../../google/hosted/answer.ts";
import { callHosted, type Decision, oneRound } from "../../../google/hosted/call.ts";
import { provenRefusal, readFailure } from "../../../google/hosted/failures.ts";
import { tell } from "../terminal.ts";
import type { Trial } from "../trial.ts";
import { assume, need } from "../verdict.ts";

/** One of Google's tools, and its arguments. */
export type ToolCall = [tool: string, args: object];

export const ALWAYS = "ALLOW_TOOL_ALWAYS";

const KNOWN_CHOICE = /^(ALLOW|DENY)_(ONCE|(TOOL|RESOURCE|AUDIENCE|OWNER)_ALWAYS)$/;

/**
 * The tool's result, with any prompt on the way put to the person. With nobody at a terminal, Google
 * is told that no one can be asked, and a search then gives the mail that needs no approval.
 */
export async function resultOf<T>(
  trial: Trial,
  [tool, args]: ToolCall,
  reply: v.GenericSchema<unknown, T>,
): Promise<T> {
  const endpoint = trial.endpoint(tool);
  const before = trial.exchanges.length;
  const canAsk = trial.terminal !== undefined;
  const result = await orFailure(
    trial.call((session) => callHosted(session, endpoint, args, reply), canAsk),
  );
  if (!(result instanceof Failure)) return result;
  need(result.category !== "not_found", "Google does not show the sample, or it is gone.");
  const isUnapproved = result.category === "declined" || result instanceof CannotAsk;
  const isRefused = !isUnapproved && isError(answersSince(trial, before).at(-1));
  assume(!isRefused, `Google answered ${tool} with an error.`);
  throw result;
}

/** What Google says to one request, be it a result, a prompt or an error. No prompt is answered. */
export async function answerTo(
  trial: Trial,
  [tool, args]: ToolCall,
  { canAsk = true, decision }: { canAsk?: boolean; decision?: Decision } = {},
): Promise<Answer> {
  const endpoint = trial.endpoint(tool);
  const before = trial.exchanges.length;
  const outcome = await orFailure(
    trial.call((session) => oneRound(session, endpoint, args, v.unknown(), decision), canAsk),
  );
  const answer = answersSince(trial, before).at(-1);
  if (!answer && outcome instanceof Failure) throw outcome;
  assume(answer, `Google's answer to ${tool} could not be read.`);
  return answer;
}

/** Puts a prompt to the person with a word of advice, and hands Google their choice. */
export async function decide(
  trial: Trial,
  call: ToolCall,
  { requestState, message, choices, choiceNames }: Prompt,
  advice: string,
): Promise<{ choice: string; answer: Answer }> {
  const terminal = need(trial.terminal, "Only a person at a terminal can answer a prompt.");
  tell(`\n${advice}`);
  const schema = { type: "string", enum: choices, enumNames: choiceNames } as const;
  const { value } = await terminal.ask({ message, schema });
  const choice = need(typeof value === "string" && value, "The prompt was left unanswered.");
  return { choice, answer: await answerTo(trial, call, { decision: { requestState, choice } }) };
}

/** Whether the server, given this answer, would tell the model that its client cannot ask. */
export function readsAsCannotAsk(answer: Answer): boolean {
  return isError(answer) && provenRefusal(answer, () => true) instanceof CannotAsk;
}

export function readsAsNotFound(answer: Answer): boolean {
  return isError(answer) && readFailure(answer).category === "not_found";
}

/** The prompts among these exchanges. */
export function promptsSince(trial: Trial, start: number): Prompt[] {
  return answersSince(trial, start).flatMap((each) => (each?.kind === "prompt" ? each.prompt : []));
}

/** Leaves out a refusal of the token, the scope or the rate, which can look like a tool's error. */
export function answersSince({ exchanges }: Trial, start: number): (Answer | undefined)[] {
  return exchanges
    .slice(start)
    .map(({ reply }) => ([200, 400].includes(reply.status) ? answerIn(reply) : undefined));
}

export function isError(
  answer: Answer | undefined,
): answer is Extract<Answer, { kind: "toolError" | "protocolError" }> {
  return answer?.kind === "toolError" || answer?.kind === "protocolError";
}

/** For the report, which takes no word of Google's that is not one of these constants. */
export function nameChoices(choices: string[]): string {
  const names = choices.map((choice) => (KNOWN_CHOICE.test(choice) ? choice : "an unknown choice"));
  return [...new Set(names)].join(", ");
}
