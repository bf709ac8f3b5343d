import { setTimeout as sleep } from "node:timers/promises";
import { unlessAborted } from "../base/abort.ts";
import type { Failure } from "../base/failure.ts";

/** Gmail serves about 50 requests at once for a mailbox, shared with the person's other clients. */
const MAX_IN_FLIGHT = 40;
/** As many tries as one read gets, shared by all that are waiting. */
const MAX_REFUSED_ROUNDS = 3;

/** Paces all of a process's reads, so that a busy agent causes no storm of retries. */
class ReadGate {
  #inFlight = 0;
  #heldUntil = 0;
  readonly #waiting = new Set<{ weight: number; admit(): void }>();
  /** When each call, known by its signal, first came to the gate. */
  readonly #arrivals = new WeakMap<AbortSignal, number>();
  #refused = { rounds: 0, at: 0 };
  #gaveUp: { failure: Failure; at: number } | undefined;

  /** Keeps every read back for a while, after Gmail has refused one for its rate. */
  hold(milliseconds: number): void {
    this.#heldUntil = Math.max(this.#heldUntil, performance.now() + milliseconds);
  }

  /** Gmail served something, so waiting is still worth it. */
  noteServed(): void {
    this.#refused.rounds = 0;
  }

  /**
   * Gmail refused, for its rate, all that was asked at `askedAt`. After a few such rounds in a row
   * every call under way is given that refusal, rather than each finding it out for itself.
   */
  noteRefused(failure: Failure, askedAt: number): void {
    // Requests that were in flight together are one round.
    if (askedAt < this.#refused.at) return;
    const at = performance.now();
    const rounds = (this.#refused.rounds + 1) % MAX_REFUSED_ROUNDS;
    this.#refused = { rounds, at };
    if (rounds === 0) this.#gaveUp = { failure, at };
  }

  /** Runs `work` in its turn. `weight` is the number of requests that it stands for. */
  async pass<T>(weight: number, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const arrivedAt = this.#arrivals.get(signal) ?? performance.now();
    this.#arrivals.set(signal, arrivedAt);
    const turn = { weight, admit: (): void => {} };
    const admitted = new Promise<void>((resolve) => {
      turn.admit = resolve;
    });
    this.#waiting.add(turn);
    this.#admitNext();
    try {
      await unlessAborted(admitted, signal);
      for (;;) {
        this.#throwIfGivenUpSince(arrivedAt);
        const held = this.#heldUntil - performance.now();
        if (held <= 0) return await work();
        await unlessAborted(sleep(held), signal);
      }
    } finally {
      const wasAdmitted = !this.#waiting.delete(turn);
      if (wasAdmitted) this.#inFlight -= weight;
      this.#admitNext();
    }
  }

  #throwIfGivenUpSince(arrivedAt: number): void {
    if (!this.#gaveUp || this.#gaveUp.at < arrivedAt) return;
    const { failure, at } = this.#gaveUp;
    // A call that was waiting for a person may outlast the refusal.
    if (performance.now() - at < (failure.details.retryAfterSeconds ?? 0) * 1000) throw failure;
  }

  #admitNext(): void {
    for (const turn of this.#waiting) {
      if (this.#inFlight + turn.weight > MAX_IN_FLIGHT) return;
      this.#inFlight += turn.weight;
      this.#waiting.delete(turn);
      turn.admit();
    }
  }
}

export const readGate = new ReadGate();
