import type { Call } from "../base/call.ts";

export const MAX_OPEN_QUESTIONS = 1000;
/** Of arguments and questions together. A waiting call holds a few copies of each character. */
const MAX_CHARACTERS = 3_000_000;
/** However large, so that two calls with files do not keep ending each other. */
const ALWAYS_KEPT = 3;

/**
 * The calls that wait for a person. A client need not say that it has abandoned one, so past the
 * limits the oldest is given up: refusing the newest would let old questions block every call.
 */
export class OpenQuestions {
  readonly #open = new Set<{ call: Call; characters: number }>();
  #characters = 0;

  /** Counts a question as open until the returned function is called. */
  open(call: Call, characters: number): () => void {
    for (const oldest of this.#open) {
      const fits = this.#open.size < ALWAYS_KEPT || this.#characters + characters <= MAX_CHARACTERS;
      if (fits && this.#open.size < MAX_OPEN_QUESTIONS) break;
      if (oldest.call !== call) oldest.call.stopAsking();
    }
    const question = { call, characters };
    this.#open.add(question);
    this.#characters += characters;
    return () => {
      if (this.#open.delete(question)) this.#characters -= characters;
    };
  }
}
