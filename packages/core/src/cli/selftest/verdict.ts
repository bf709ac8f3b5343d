/** Ends a check early. Its message goes into the report, so it holds only our words and numbers. */
export class Verdict extends Error {
  readonly result: "differs" | "not tested";

  constructor(result: Verdict["result"], detail: string) {
    super(detail);
    this.result = result;
  }
}

/** The assumption differs unless this is so. */
export function assume(fact: unknown, otherwise: string): asserts fact {
  if (!fact) throw new Verdict("differs", otherwise);
}

/** The assumption cannot be tested without this. */
export function need<T>(sample: T | false | "" | undefined, otherwise: string): T {
  if (sample) return sample;
  throw new Verdict("not tested", otherwise);
}
