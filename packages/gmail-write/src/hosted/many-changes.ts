import { Failure, orFailure } from "@triptych-mcp/core/base";
import type { Endpoint, Session } from "@triptych-mcp/core/google";
import { isDenial, oneRound, withApprovals } from "@triptych-mcp/core/google/hosted";
import * as v from "valibot";
import type { ItemOutcome } from "../labels/model.ts";

const AT_ONCE = 6;

export const Done = v.object({});

/** One call of a tool of Google's. */
export type Step = [endpoint: Endpoint, args: object];

export interface Item {
  id: string;
  /** Taken in order. One that may bring up a prompt goes first, so that a denial changes nothing. */
  steps: Step[];
}

/**
 * Google's server has no bulk change. The first item goes alone, so that a refusal is met once and
 * an "always" covers the rest. Those go a few at once, but the person sees one prompt at a time.
 */
export async function* changeMany(session: Session, items: Item[]): AsyncIterable<ItemOutcome[]> {
  const bulk = new BulkChange(session);
  const left = [...items];
  for (let count = 1; left.length > 0; count = AT_ONCE) {
    yield Promise.all(left.splice(0, count).map((item) => bulk.change(item)));
  }
}

class BulkChange {
  readonly #session: Session;
  /** Once there is one, the person is asked nothing more. */
  #failure: Failure | undefined;
  /** Once it is, nothing more is dispatched. */
  #isInDoubt = false;
  #lastTurn: Promise<void> = Promise.resolve();

  constructor(session: Session) {
    this.#session = session;
  }

  async change({ id, steps }: Item): Promise<ItemOutcome> {
    for (const [index, step] of steps.entries()) {
      const failure = await this.#take(step);
      if (!failure) continue;
      const outcome = index === 0 ? failure : halfDone(failure);
      this.#isInDoubt ||= outcome.outcome === "unknown";
      return { id, outcome };
    }
    return { id, outcome: "applied" };
  }

  async #take([endpoint, args]: Step): Promise<Failure | undefined> {
    let endTurn = (): void => {};
    const result = await orFailure(
      withApprovals(this.#session, async (decision) => {
        if (this.#isInDoubt) throw heldBack();
        // A denial keeps the turn until it has failed, so that no other prompt slips in.
        if (!isDenial(decision)) endTurn();
        const round = await oneRound(this.#session, endpoint, args, Done, decision);
        if (round.ran) return round;
        endTurn = await this.#turnToAsk();
        if (!this.#failure) return round;
        throw this.#failure.outcome === "unknown" ? heldBack() : this.#failure;
      }),
    );
    const failure = result instanceof Failure ? result : undefined;
    this.#failure ??= failure;
    endTurn();
    return failure;
  }

  /** Gives the function that ends the turn. */
  #turnToAsk(): Promise<() => void> {
    return new Promise((begin) => {
      this.#lastTurn = this.#lastTurn.then(() => new Promise((end) => begin(end)));
    });
  }
}

function heldBack(): Failure {
  return new Failure("unavailable", "It was held back, since another change is in doubt.");
}

function halfDone({ details }: Failure): Failure {
  return new Failure(
    "write_unknown_outcome",
    "Google's server takes this change in several steps, and only the first are known to have worked. Read the mail back through gmail-read.",
    { retryAfterSeconds: details.retryAfterSeconds },
  );
}
