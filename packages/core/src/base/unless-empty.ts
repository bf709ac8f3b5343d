/** For an optional field of a result, which is left out when it has nothing to say. */
export function unlessEmpty<T extends { length: number }>(value: T | undefined): T | undefined {
  return value?.length ? value : undefined;
}
