import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { unlessAborted } from "./abort.ts";
import { Failure } from "./failure.ts";

const LONGEST_WAIT_FOR_PERSON_MS = 600_000;

/** A form with one field, put to the person through the client. */
export interface Question {
  message: string;
  field: string;
  schema:
    | { type: "boolean"; title: string }
    | { type: "string"; title?: string; enum: string[]; enumNames?: string[] };
}

/** What the person did with a form. Only an accepted one has its field's value. */
export interface FormReply {
  action: "accept" | "decline" | "cancel";
  value: unknown;
}

/** What the connected client offers to one call. */
export interface Caller {
  cancelled: AbortSignal;
  progress?(done: number, total?: number): void;
  /** The signal withdraws the question. */
  ask?(question: Question, signal: AbortSignal): Promise<FormReply>;
}

/** One tool call's clock, its line to the person, and what it has spent. */
export class Call {
  readonly startedAt = performance.now();
  readonly usage = { requests: 0, quotaUnits: 0, mayHaveChanged: false };
  /** Rejects if the work has not ended by itself soon after `signal` told it to. */
  readonly overdue: Promise<never>;
  readonly #caller: Caller;
  readonly #graceMs: number;
  readonly #stop = new AbortController();
  readonly #stopAsking = new AbortController();
  #deadline = 0;
  #openQuestions = 0;
  #leftWhenStoppedMs = 0;
  #timer: NodeJS.Timeout | undefined;
  #lastProgress = 0;

  constructor(timeoutSeconds: number, caller: Caller) {
    this.#caller = caller;
    // Work is stopped a little early, so that even an honest partial answer is in time.
    const marginMs = Math.min(2000, timeoutSeconds * 200);
    this.#graceMs = marginMs / 2;
    this.overdue = new Promise((_, reject) => {
      this.signal.addEventListener("abort", () => {
        this.#stopAsking.abort();
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => reject(new Error("Overdue")), this.#graceMs);
      });
    });
    this.overdue.catch(() => {});
    this.#startClock(timeoutSeconds * 1000 - marginMs);
    setMaxListeners(0, this.signal);
    // Not by the listener's `signal` option, with which Node keeps this call, and so its arguments,
    // for as long as the caller's signal lives.
    const cancel = (): void => this.cancel();
    caller.cancelled.addEventListener("abort", cancel);
    this.signal.addEventListener("abort", () =>
      caller.cancelled.removeEventListener("abort", cancel),
    );
    if (caller.cancelled.aborted) this.cancel();
  }

  /** Aborts on cancellation or time-out. Its reason is always a `Failure`. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  get canAsk(): boolean {
    return this.#caller.ask !== undefined;
  }

  get isAsking(): boolean {
    return this.#openQuestions > 0;
  }

  remainingMs(): number {
    return this.isAsking ? this.#leftWhenStoppedMs : this.#deadline - performance.now();
  }

  /** Between steps of a long computation: lets other calls run, and stops this one if it is over. */
  async yieldToOthers(): Promise<void> {
    await nextTurn();
    this.signal.throwIfAborted();
  }

  /** Rejects, like any other step, if the call ends meanwhile. */
  async wait(milliseconds: number): Promise<void> {
    await unlessAborted(sleep(milliseconds), this.signal);
  }

  progress(done: number, total?: number): void {
    // The protocol requires each notification's count to exceed the one before.
    if (done <= this.#lastProgress) return;
    this.#lastProgress = done;
    this.#caller.progress?.(done, total);
  }

  /** Puts a question to the person, with the clock stopped. No answer in time is `declined`. */
  async ask(question: Question, whyAsk: string): Promise<FormReply> {
    if (!this.#caller.ask) throw cannotAsk(whyAsk);
    this.signal.throwIfAborted();
    this.#leftWhenStoppedMs = this.remainingMs();
    this.#openQuestions += 1;
    clearTimeout(this.#timer);
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort();
    const expiry = setTimeout(giveUp, LONGEST_WAIT_FOR_PERSON_MS);
    this.#stopAsking.signal.addEventListener("abort", giveUp);
    try {
      this.#stopAsking.signal.throwIfAborted();
      return await unlessAborted(this.#caller.ask(question, waiting.signal), waiting.signal);
    } catch {
      const isOver = waiting.signal.aborted || this.#stopAsking.signal.aborted;
      throw new Failure(
        "declined",
        isOver
          ? "The person did not answer in time, so what they were asked about was not done. Ask them."
          : "The client failed the question, so what it was about was not done. It may be unable to ask the person.",
      );
    } finally {
      clearTimeout(expiry);
      this.#stopAsking.signal.removeEventListener("abort", giveUp);
      this.#openQuestions -= 1;
      if (this.#openQuestions === 0 && !this.signal.aborted)
        this.#startClock(this.#leftWhenStoppedMs);
    }
  }

  stopAsking(): void {
    this.#stopAsking.abort();
  }

  cancel(): void {
    this.#stop.abort(
      new Failure("declined", "The call was cancelled. Call again if it is wanted."),
    );
  }

  end(): void {
    // Work still running beside a failed step has no one left to report to.
    this.cancel();
    clearTimeout(this.#timer);
  }

  #startClock(milliseconds: number): void {
    this.#deadline = performance.now() + milliseconds;
    this.#timer = setTimeout(() => this.#stop.abort(timedOut()), milliseconds);
  }
}

export class CannotAsk extends Failure {}

export function cannotAsk(whyAsk: string): Failure {
  return new CannotAsk(
    "policy_refused",
    `${whyAsk}, but this client cannot ask them. Nothing was done. Use a client that supports MCP elicitation.`,
  );
}

function timedOut(): Failure {
  return new Failure("unavailable", "The call ran out of time. Try again, or ask for less.", {
    retryable: true,
  });
}
