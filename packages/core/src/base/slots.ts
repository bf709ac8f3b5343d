import { unlessAborted } from "./abort.ts";

/** Limits how much work runs at once. Work starts in the order that it arrived. */
export class Slots {
  #free: number;
  readonly #waiting = new Set<{ weight: number; start(): void }>();

  constructor(count: number) {
    this.#free = count;
  }

  /** Runs `work` once `weight` slots are free. If `signal` aborts first, it never runs. */
  async run<T>(weight: number, signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const turn = { weight, start: (): void => {} };
    const started = new Promise<void>((resolve) => {
      turn.start = resolve;
    });
    this.#waiting.add(turn);
    this.#startNext();
    try {
      await unlessAborted(started, signal);
      return await work();
    } finally {
      const heldSlots = !this.#waiting.delete(turn);
      if (heldSlots) this.#free += weight;
      this.#startNext();
    }
  }

  #startNext(): void {
    for (const turn of this.#waiting) {
      if (turn.weight > this.#free) return;
      this.#free -= turn.weight;
      this.#waiting.delete(turn);
      turn.start();
    }
  }
}
