/** Characters of source. A longer page is rare, and must not keep ordinary mail waiting. */
const LARGE_LENGTH = 300_000;

const lanes = { small: Promise.resolve(), large: Promise.resolve() };

/**
 * Runs a conversion once those of its size before it are done. A page can take a few hundred
 * megabytes while it is read, and conversions that take turns would otherwise all hold theirs.
 */
export function queued<Result>(html: string, convert: () => Promise<Result>): Promise<Result> {
  const lane = html.length > LARGE_LENGTH ? "large" : "small";
  const result = lanes[lane].then(convert);
  const forget = (): void => {};
  lanes[lane] = result.then(forget, forget);
  return result;
}
