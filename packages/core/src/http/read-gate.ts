import { setTimeout as sleep } from "node:timers/promises";
import { unlessAborted } from "../mcp/call.ts";

/** Gmail serves about 50 requests at once for a mailbox, shared with the person's other clients. */
const MAX_IN_FLIGHT = 40;

/** Paces all of a process's reads, so that a busy agent causes no storm of retries. */
class ReadGate {
  #inFlight = 0;
  #heldUntil = 0;
  readonly #waiting = new Set<{ weight: number; admit(): void }>();

  /** Keeps every read back for a while, after Gmail has refused one for its rate. */
  hold(milliseconds: number): void {
    this.#heldUntil = Math.max(this.#heldUntil, performance.now() + milliseconds);
  }

  /** Runs `work` in its turn. `weight` is the number of requests that it stands for. */
  async pass<T>(weight: number, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const turn = { weight, admit: (): void => {} };
    const admitted = new Promise<void>((resolve) => {
      turn.admit = resolve;
    });
    this.#waiting.add(turn);
    this.#admitNext();
    try {
      await unlessAborted(admitted, signal);
      const held = this.#heldUntil - performance.now();
      if (held > 0) await unlessAborted(sleep(held), signal);
      return await work();
    } finally {
      const wasAdmitted = !this.#waiting.delete(turn);
      if (wasAdmitted) this.#inFlight -= weight;
      this.#admitNext();
    }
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
