export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Google's time: the real time, and however far a test has moved it on. */
export class Clock {
  #offset = 0;

  now(): number {
    return Date.now() + this.#offset;
  }

  advance(milliseconds: number): void {
    if (!(milliseconds >= 0)) throw new RangeError("Google's clock only moves forward");
    this.#offset += Math.ceil(milliseconds);
  }
}
