import { createHash } from "node:crypto";

/** Choices that follow from a key alone, so that timing elsewhere cannot shift them. */
export class Random {
  readonly #key: string;
  #drawn = 0;

  constructor(key: string) {
    this.#key = key;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    const digest = createHash("sha256")
      .update(`${this.#key}/${this.#drawn++}`)
      .digest();
    return digest.readUInt32BE() % limit;
  }

  oneIn(times: number): boolean {
    return this.below(times) === 0;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.below(choices.length)];
    if (choice === undefined) throw new Error("There is nothing to pick from");
    return choice;
  }

  byWeight<T extends { weight: number }>(choices: readonly T[]): T {
    const total = choices.reduce((sum, { weight }) => sum + weight, 0);
    let left = (this.below(2 ** 32) / 2 ** 32) * total;
    for (const choice of choices) {
      left -= choice.weight;
      if (left < 0) return choice;
    }
    return this.pick(choices);
  }
}
