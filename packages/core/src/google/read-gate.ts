import type { Call } from "../base/call.ts";
import type { Failure } from "../base/failure.ts";
import { Slots } from "../base/slots.ts";

/** Gmail serves about 50 requests at once for a mailbox, shared with the person's other clients. */
const MAX_IN_FLIGHT = 40;
/** As many tries as one read gets, shared by all that are waiting. */
const MAX_REFUSED_ROUNDS = 3;

/**
 * Paces all of an account's reads, so that a busy agent causes no storm of retries. Reads wait for
 * a slot, then for any pause that a refusal began. If Gmail keeps refusing, the calls under way are
 * all given that refusal, rather than each finding it out for itself.
 */
export class ReadGate {
  readonly #slots = new Slots(MAX_IN_FLIGHT);
  #pausedUntil = 0;
  #refusedRounds = 0;
  #lastRefusedAt = 0;
  #gaveUp: { failure: Failure; at: number; until: number } | undefined;

  /** Runs `work` in its turn. `weight` is the number of requests that it stands for. */
  pass<T>(weight: number, call: Call, work: () => Promise<T>): Promise<T> {
    return this.#slots.run(weight, call.signal, async () => {
      for (;;) {
        const now = performance.now();
        const gaveUp = this.#gaveUp;
        if (gaveUp && call.startedAt <= gaveUp.at && now < gaveUp.until) throw gaveUp.failure;
        if (now >= this.#pausedUntil) return work();
        await call.wait(this.#pausedUntil - now);
      }
    });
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
}
