import * as v from "valibot";
import { Call, type Caller } from "../base/call.ts";
import { Failure, unknownOutcome } from "../base/failure.ts";
import type { Account } from "../google/account.ts";
import { parseArguments } from "./arguments.ts";
import type { Listing } from "./listing.ts";
import { OpenQuestions } from "./open-questions.ts";
import { openMailbox } from "./operations.ts";
import type { OfferedTool, Roster } from "./roster.ts";

const MAX_CALLS_AT_ONCE = 256;
const READ_GRACE_AT_EXIT_MS = 1500;

export interface Image {
  bytes: Uint8Array;
  mimeType: string;
}

/** A tool's result as JSON text, with any images beside it. */
export interface Success {
  text: string;
  images: Image[];
}

/** Runs a roster's tools for any number of clients. Every error stops here and becomes a result. */
export class ToolRunner {
  readonly roster: Roster;
  readonly #account: Account;
  readonly #running = new Map<Call, Promise<unknown>>();
  readonly #questions = new OpenQuestions();
  #closing = false;

  constructor(roster: Roster, account: Account) {
    this.roster = roster;
    this.#account = account;
  }

  listings(): Listing[] {
    return this.roster.tools.map(({ listing }) => listing);
  }

  /** Undefined if no such tool is offered. */
  run(
    name: string,
    given: Record<string, unknown>,
    caller: Caller,
  ): Promise<Success | Failure> | undefined {
    const offered = this.roster.tools.find(({ tool }) => tool.name === name);
    if (!offered) return undefined;
    const { cancelled, progress, ask } = caller;
    const call: Call = new Call(this.roster.options.timeout, {
      cancelled,
      // Progress would make the reply a stream, in which some clients take no image.
      progress: offered.tool.showsImages ? undefined : progress,
      ask:
        ask &&
        ((question, withdrawn) => {
          const characters = JSON.stringify(given).length + question.message.length;
          const close = this.#questions.open(call, characters);
          withdrawn.addEventListener("abort", close);
          return ask(question, withdrawn).finally(close);
        }),
    });
    const answer = this.#answer(offered, given, call).finally(() => {
      call.end();
      this.#running.delete(call);
    });
    this.#running.set(call, answer);
    return answer;
  }

  /** Lets changes finish and be recorded, gives reads a moment, and waits for no person. */
  async close(): Promise<void> {
    this.#closing = true;
    for (const call of this.#running.keys()) {
      call.stopAsking();
      if (this.roster.server.idempotency === "READ_ONLY") {
        setTimeout(() => call.cancel(), READ_GRACE_AT_EXIT_MS);
      }
    }
    await Promise.all(this.#running.values());
  }

  async #answer(
    offered: OfferedTool,
    given: Record<string, unknown>,
    call: Call,
  ): Promise<Success | Failure> {
    const outcome = await Promise.race([this.#work(offered, given, call), call.overdue]).catch(
      (error: unknown) => this.#asFailure(error, call),
    );
    const failure = outcome instanceof Failure ? outcome : undefined;
    if (this.roster.options.log) {
      const line = {
        tool: offered.tool.name,
        category: failure?.category ?? "ok",
        outcome: failure?.outcome ?? "ok",
        ms: Math.round(performance.now() - call.startedAt),
        requests: call.usage.requests,
        quotaUnits: call.usage.quotaUnits,
      };
      process.stderr.write(`${JSON.stringify(line)}\n`);
    }
    return outcome;
  }

  async #work(
    { tool, listing, operations }: OfferedTool,
    given: Record<string, unknown>,
    call: Call,
  ): Promise<Success> {
    const { options, setup, loadOperations } = this.roster;
    if (this.#closing || this.#workingCount() >= MAX_CALLS_AT_ONCE) {
      const message = `The server is closing, or has ${MAX_CALLS_AT_ONCE} calls running. Try again.`;
      throw new Failure("unavailable", message, { retryable: true });
    }
    const input = parseArguments(tool, listing.inputSchema, given);
    const images: Image[] = [];
    const result = await tool.run(input, {
      ...setup.services,
      mailbox: openMailbox(await loadOperations(), operations, this.#account, call),
      call,
      grant: this.#account.tokens.currentGrant(),
      googlesTime: () => Date.now() + this.#account.clockOffsetMs,
      fits: (value) => JSON.stringify(value).length <= options.maxResultChars,
      showImage: (bytes, mimeType) => void images.push({ bytes, mimeType }),
    });

    const text = JSON.stringify(v.parse(tool.output, result));
    // A change that was made must be reported, whatever the budget.
    if (text.length > options.maxResultChars && !call.usage.mayHaveChanged) {
      throw new Failure(
        "unsupported",
        "The result cannot be cut to fit --max-result-chars. The operator must raise it.",
      );
    }
    return { text, images };
  }

  /** Not inline: a call that waits would hold the list, and with it all that the others have sent. */
  #workingCount(): number {
    return [...this.#running.keys()].filter((each) => !each.isAsking).length;
  }

  #asFailure(error: unknown, call: Call): Failure {
    if (error instanceof Failure) return error;
    if (call.usage.mayHaveChanged) return unknownOutcome(this.#account.unknownOutcome);
    if (call.signal.reason instanceof Failure) return call.signal.reason;
    // The error's own words may quote mail, so only its kind is given.
    const kind = error instanceof Error ? error.constructor.name : "error";
    return new Failure(
      "invalid_response",
      `The server met an unexpected ${kind} and changed nothing. Report this as a bug.`,
    );
  }
}
