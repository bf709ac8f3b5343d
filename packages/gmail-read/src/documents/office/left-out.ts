const NAMED = 12;

/** Such as "rows 2, 5-7", from numbers in rising order. */
export function numbered(
  noun: string,
  numbers: number[],
  name: (number: number) => string = String,
): string[] {
  const ranges: [first: number, last: number][] = [];
  for (const number of numbers) {
    const range = ranges.at(-1);
    if (range?.[1] === number - 1) range[1] = number;
    else ranges.push([number, number]);
  }
  const names = ranges.map((range) => [...new Set(range)].map(name).join("-"));
  return names.length > 0 ? [`${noun}${numbers.length > 1 ? "s" : ""} ${firstFew(names)}`] : [];
}

export function firstFew(names: string[], separator = ", ", most = NAMED): string {
  const more = names.length > most ? ` and ${names.length - most} more` : "";
  return names.slice(0, most).join(separator) + more;
}

export function leftOutWarning(places: string[]): string[] {
  if (places.length === 0) return [];
  return [`Left out as hidden: ${firstFew(places, "; ", 6)}. Pass includeHidden to read them.`];
}
