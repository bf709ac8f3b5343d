import { createHash, randomBytes } from "node:crypto";
import { type Caller, CannotAsk, type FormReply, type Question } from "../base/call.ts";
import type { Failure } from "../base/failure.ts";
import { isRecord } from "../base/json.ts";
import { MAX_OPEN_QUESTIONS } from "../server/open-questions.ts";
import type { Success, ToolRunner } from "../server/runner.ts";
import { CODES, type Id, type Request, RpcError } from "./messages.ts";
import { formOf, readToolCall, replyTo, runTool, type ToolCall } from "./methods.ts";
import { toolResult } from "./result.ts";

/** What the client offers to one of the requests that make up a call. */
interface Round extends Pick<Caller, "progress"> {
  canAsk: boolean;
  cancelled?: AbortSignal;
}

interface Asked {
  question: Question;
  answer(reply: FormReply): void;
}

/** Plain data, since a `Failure` would keep the call and its arguments alive through its stack. */
type Ending = { result: object } | { cannotAsk: string };

interface Paused {
  call: ResumableCall;
  digest: string;
  requestId: Id;
}

/**
 * In the current revision a question is a request's result, and the client repeats the request with
 * the answer. Between the two the call waits here, under a random `requestState` that works once.
 */
export class ResumableCalls {
  readonly #runner: ToolRunner;
  readonly #paused = new Map<unknown, Paused>();

  constructor(runner: ToolRunner) {
    this.#runner = runner;
  }

  async answer({ id, params = {} }: Request, round: Round): Promise<object> {
    const toolCall = readToolCall(params);
    // With no state this is a new call, whatever answers it claims to bring.
    const call =
      params.requestState === undefined || params.requestState === null
        ? new ResumableCall(this.#runner, toolCall, round.canAsk)
        : this.#resume(params.requestState, toolCall, params.inputResponses);

    const step = await call.next(round);
    if ("result" in step) return step.result;
    if ("cannotAsk" in step) {
      throw new RpcError(CODES.missingCapability, step.cannotAsk, {
        requiredCapabilities: { elicitation: { form: {} } },
      });
    }
    return {
      resultType: "input_required",
      inputRequests: { [step.question.field]: formOf(step.question) },
      requestState: this.#pause({ call, digest: digestOf(toolCall), requestId: id }),
    };
  }

  withdraw(requestId: Id): void {
    for (const [state, paused] of this.#paused) {
      if (paused.requestId === requestId) this.#take(state)?.call.cancel();
    }
  }

  #pause(paused: Paused): string {
    const [oldest] = this.#paused.keys();
    if (this.#paused.size >= MAX_OPEN_QUESTIONS) this.#take(oldest)?.call.cancel();
    const state = randomBytes(24).toString("base64url");
    this.#paused.set(state, paused);
    return state;
  }

  #resume(state: unknown, toolCall: ToolCall, responses: unknown): ResumableCall {
    const digest = digestOf(toolCall);
    const paused = this.#take(state);
    if (!paused) {
      throw new RpcError(
        CODES.invalidParams,
        "This requestState is unknown, spent, or from before a restart, so this request ran nothing. If the same answer was sent before, that request may have taken effect: check before calling again.",
      );
    }
    if (paused.digest !== digest) {
      paused.call.cancel();
      throw new RpcError(
        CODES.invalidParams,
        "The person was asked about another tool or other arguments, so this request ran nothing. Call again without requestState.",
      );
    }
    if (isRecord(responses)) paused.call.hear(responses);
    return paused.call;
  }

  #take(state: unknown): Paused | undefined {
    const paused = this.#paused.get(state);
    this.#paused.delete(state);
    return paused;
  }
}

/** One call of a tool. Questions that it asks at once are shown one after another. */
class ResumableCall {
  readonly #cancelled = new AbortController();
  readonly #open = new Set<Asked>();
  #shown: Asked | undefined;
  #ending: Ending | undefined;
  #round: Round | undefined;
  #wake = (): void => {};

  constructor(runner: ToolRunner, toolCall: ToolCall, canAsk: boolean) {
    void runTool(runner, toolCall, this.#caller(canAsk)).then(this.#finish);
  }

  /** How it ended, or the question that the call waits on. One left unanswered is asked again. */
  async next(round: Round): Promise<Ending | Asked> {
    this.#round = round;
    round.cancelled?.addEventListener("abort", this.cancel);
    for (;;) {
      [this.#shown] = this.#open;
      const step = this.#ending ?? this.#shown;
      if (step) {
        this.#round = undefined;
        round.cancelled?.removeEventListener("abort", this.cancel);
        return step;
      }
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  hear(responses: Record<string, unknown>): void {
    const shown = this.#shown;
    const reply = shown && replyTo(shown.question, responses[shown.question.field]);
    if (reply && this.#open.delete(shown)) shown.answer(reply);
  }

  readonly cancel = (): void => this.#cancelled.abort();

  readonly #finish = (outcome: Success | Failure): void => {
    this.#ending =
      outcome instanceof CannotAsk
        ? { cannotAsk: outcome.message }
        : { result: toolResult(outcome) };
    this.#wake();
  };

  #caller(canAsk: boolean): Caller {
    return {
      cancelled: this.#cancelled.signal,
      progress: (done, total) => this.#round?.progress?.(done, total),
      ask: canAsk ? (question, signal) => this.#ask(question, signal) : undefined,
    };
  }

  #ask(question: Question, withdrawn: AbortSignal): Promise<FormReply> {
    return new Promise((answer) => {
      const asked = { question, answer };
      this.#open.add(asked);
      withdrawn.addEventListener("abort", () => {
        this.#open.delete(asked);
        if (this.#shown === asked) this.#shown = undefined;
      });
      this.#wake();
    });
  }
}

/** The order of an object's keys is the one thing that may differ when a call is repeated. */
function digestOf(toolCall: ToolCall): string {
  const text = JSON.stringify(toolCall, (_, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return createHash("sha256").update(text).digest("base64");
}
