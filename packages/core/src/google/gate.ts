import type { Call } from "../base/call.ts";
import { Failure } from "../base/failure.ts";
import { lateStartCheck } from "../base/late-start.ts";
import { Slots } from "../base/slots.ts";

/** Gmail serves about 50 requests at once for a mailbox, shared with the person's other clients. */
const MAX_IN_FLIGHT = 40;
/** As many tries as one read gets, shared by all that are waiting. */
const MAX_REFUSED_ROUNDS = 3;

/** A longer wait than this goes back to the caller as `retryAfterSeconds`. */
export const LONGEST_WAIT_MS = 3000;

/**
 * Paces all of an account's requests, so that a busy agent causes neither Gmail's refusals for
 * concurrency nor a storm of retries. A request waits for a slot, then for any pause that a refusal
 * began. If Gmail keeps refusing reads, the calls under way are all given that refusal, rather than
 * each finding it out for itself.
 */
export class Gate {
  readonly #slots = new Slots(MAX_IN_FLIGHT);
  #pausedUntil = 0;
  /** Gmail has named a time that is too far off to wait for. */
  #closed: { failure: Failure; until: number } | undefined;
  #refusedRounds = 0;
  #lastRefusedAt = 0;
  #gaveUp: { failure: Failure; at: number; until: number } | undefined;

  /** Runs `work` in its turn. `weight` is the number of requests that it stands for. */
  read<T>(weight: number, call: Call, work: () => Promise<T>): Promise<T> {
    return this.#slots.run(weight, call.signal, async () => {
      await this.#waitOutRefusals(call);
      return work();
    });
  }

  /** The same for a change. Every failure thrown here comes before its dispatch. */
  change<T>(weight: number, call: Call, work: () => Promise<T>): Promise<T> {
    const refuseIfLate = lateStartCheck(call);
    return this.read(weight, call, () => {
      refuseIfLate();
      return work();
    });
  }

  /** Asks Gmail nothing more before the time that this refusal names, if it names one. */
  obey(failure: Failure): void {
    const { isWaitNamed, retryAfterSeconds = 0 } = failure.details;
    if (!isWaitNamed) return;
    const waitMs = retryAfterSeconds * 1000;
    const until = performance.now() + waitMs;
    if (waitMs <= LONGEST_WAIT_MS) this.pause(waitMs);
    else if (until > (this.#closed?.until ?? 0)) this.#closed = { failure, until };
  }

  pause(milliseconds: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + milliseconds);
  }

  /** Gmail served something, so waiting is still worth it. */
  noteServed(): void {
    this.#refusedRounds = 0;
  }

  /** Gmail refused, for its rate, all that was asked at `askedAt`. */
  noteRefused(failure: Failure, askedAt: number): void {
    // Requests that were in flight together are one round.
    if (askedAt < this.#lastRefusedAt) return;
    const at = performance.now();
    this.#lastRefusedAt = at;
    this.#refusedRounds += 1;
    if (this.#refusedRounds < MAX_REFUSED_ROUNDS) return;
    this.#refusedRounds = 0;
    this.#gaveUp = { failure, at, until: at + (failure.details.retryAfterSeconds ?? 0) * 1000 };
  }

  async #waitOutRefusals(call: Call): Promise<void> {
    for (;;) {
      const now = performance.now();
      const wasUnderWay = this.#gaveUp && call.startedAt <= this.#gaveUp.at;
      for (const refusal of [this.#closed, wasUnderWay ? this.#gaveUp : undefined]) {
        if (!refusal || now >= refusal.until) continue;
        const { category, message, details } = refusal.failure;
        const retryAfterSeconds = Math.ceil((refusal.until - now) / 1000);
        throw new Failure(category, message, { ...details, retryAfterSeconds });
      }
      if (now >= this.#pausedUntil) return;
      await call.wait(this.#pausedUntil - now);
    }
  }
}
