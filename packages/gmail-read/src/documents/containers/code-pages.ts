const CODE_PAGES = new Map([
  [20866, "koi8-r"],
  [21866, "koi8-u"],
  [50220, "iso-2022-jp"],
  [51932, "euc-jp"],
  [51949, "euc-kr"],
  [54936, "gb18030"],
  [65001, "utf-8"],
]);

/** The name of the encoding that Windows knows by a number. */
export function charsetOfCodePage(number: number): string {
  if (number > 28590 && number <= 28606) return `iso-8859-${number - 28590}`;
  return CODE_PAGES.get(number) ?? `cp${number}`;
}
