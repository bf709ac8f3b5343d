import { randomBytes } from "node:crypto";
import { Call, type Caller } from "../../base/call.ts";
import { Failure } from "../../base/failure.ts";
import type { Account } from "../../google/account.ts";
import { type ApiRequest, type Endpoint, priceOf } from "../../google/endpoint.ts";
import type { Session } from "../../google/session.ts";
import type { Reply } from "../../net/reply.ts";
import { allowlistOf } from "../../server/allowlist.ts";
import type { Roster } from "../../server/roster.ts";
import { credentialSource, openAccount } from "../credentials.ts";
import { SPECIMEN_NAME } from "./specimen.ts";
import { Terminal, tell } from "./terminal.ts";
import { need, Verdict } from "./verdict.ts";

/** Each part of a batch counts as a request, and so does each retry. */
export interface Cost {
  requests: number;
  units: number;
}

export interface Exchange {
  request: ApiRequest<unknown>;
  reply: Reply;
  ms: number;
}

/** Kept back from the checks, so that what they made can always be removed. */
const FOR_TIDYING: Cost = { requests: 6, units: 150 };

/** The exit code by which shells know Ctrl-C. */
const INTERRUPTED = 130;

/** One run of a command against Google: what it may ask and spend, and all that it was told. */
export class Trial {
  readonly roster: Roster;
  readonly account: Account;
  readonly endpoints: Endpoint[];
  readonly terminal = Terminal.open();
  /** The subject or name of what this run makes, which no other run shares. */
  readonly title = `${SPECIMEN_NAME} ${randomBytes(4).toString("hex")}`;
  readonly exchanges: Exchange[] = [];
  readonly spent: Cost = { requests: 0, units: 0 };
  readonly #most: Cost;
  readonly #steps = new Map<unknown, Promise<unknown>>();
  readonly #made: { what: string; remove?(): Promise<unknown> }[] = [];
  #keptBack: Cost = { requests: 0, units: 0 };
  #mayChange = false;

  /** Says what it may cost, and holds itself to that. */
  static async begin(roster: Roster, most: Cost): Promise<Trial> {
    const account = openAccount(roster, await credentialSource(roster));
    tell(`This makes at most ${most.requests} requests, for at most ${most.units} quota units.`);
    return new Trial(roster, account, await allowlistOf(roster), most);
  }

  private constructor(roster: Roster, account: Account, endpoints: Endpoint[], most: Cost) {
    this.roster = roster;
    this.account = account;
    this.endpoints = endpoints;
    this.#most = most;
    // Checks may still be at work, so what they made is named and not removed.
    process.once("SIGINT", () => {
      tell("\nInterrupted.");
      for (const { what } of this.#made) this.#tellLeft(what);
      process.exit(INTERRUPTED);
    });
    account.witness = (request) => {
      this.#admit(request);
      const startedAt = performance.now();
      return (reply) => this.exchanges.push({ request, reply, ms: performance.now() - startedAt });
    };
  }

  /** No change leaves until the person has agreed to one here. */
  async askToChange(what: string): Promise<boolean> {
    this.#mayChange = (await this.terminal?.agrees(what)) ?? false;
    return this.#mayChange;
  }

  declares(name: string): boolean {
    return this.endpoints.some((each) => each.name === name);
  }

  /** One of those that the server's tools can reach with these flags. */
  endpoint(name: string): Endpoint {
    const found = this.endpoints.find((each) => each.name === name);
    return need(found, `With these flags the server does not use ${name}.`);
  }

  /** Stands where an MCP client would. With no terminal, every question goes unanswered. */
  caller(canAsk = true): Caller {
    const ask: Caller["ask"] = async (question) =>
      this.terminal?.ask(question) ?? { action: "cancel", value: undefined };
    return { cancelled: new AbortController().signal, ask: canAsk ? ask : undefined };
  }

  /** Runs work as one tool call would run, within `--timeout`. */
  async call<T>(work: (session: Session) => Promise<T>, canAsk = true): Promise<T> {
    const { account, endpoints } = this;
    const call = new Call(this.roster.options.timeout, this.caller(canAsk));
    try {
      return await work({ account, call, grant: account.tokens.currentGrant(), endpoints });
    } finally {
      call.end();
    }
  }

  /** Runs a step that several checks build on. If it fails, only the first of them differs. */
  once<T>(step: (trial: Trial) => Promise<T>): Promise<T>;
  once(step: (trial: Trial) => Promise<unknown>): Promise<unknown> {
    const earlier = this.#steps.get(step);
    if (earlier) {
      return earlier.catch((error: unknown) => {
        if (error instanceof Verdict && error.result === "not tested") throw error;
        throw new Verdict("not tested", "It needs a step that did not work above.");
      });
    }
    const result = step(this);
    this.#steps.set(step, result);
    return result;
  }

  /** Notes something that this run put in the mailbox, and how to take it out if there is a way. */
  made(what: string, remove?: () => Promise<unknown>): void {
    this.#keptBack = FOR_TIDYING;
    this.#made.unshift({ what, remove });
  }

  async tidyUp(): Promise<void> {
    this.#keptBack = { requests: 0, units: 0 };
    for (const { what, remove } of this.#made) {
      if (remove && (await succeeds(remove))) continue;
      this.#tellLeft(what);
    }
  }

  #tellLeft(what: string): void {
    tell(`Left in the mailbox, to remove in Gmail: ${what} named "${this.title}".`);
  }

  #admit(request: ApiRequest<unknown>): void {
    if (request.endpoint.changes && !this.#mayChange) {
      throw new Failure("policy_refused", "Nobody agreed to a change. Report this as a bug.");
    }
    const requests = this.spent.requests + 1 + (request.parts?.length ?? 0);
    const units = this.spent.units + priceOf(request);
    if (
      requests + this.#keptBack.requests > this.#most.requests ||
      units + this.#keptBack.units > this.#most.units
    ) {
      throw new Failure(
        "rate_limited",
        "The run has spent what it said it would. Try again later.",
      );
    }
    Object.assign(this.spent, { requests, units });
  }
}

async function succeeds(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch {
    return false;
  }
}
