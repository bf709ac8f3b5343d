import { tableRow } from "./table-row.ts";

/** Such as "Page 1 of 3", in any language. */
const PAGE_COUNT = /^\D{0,8}\[page\](\D{0,6}\[pages\])?\D{0,3}$/;

/** The left, centre and right parts of a sheet's header or footer, without one that only counts the pages. */
export function marginText(parts: string[]): string {
  return tableRow(
    parts.map((part) => part.trim()).filter((part) => part && !PAGE_COUNT.test(part)),
  );
}

/** Each different header or footer once, under its label. */
export function labelledMargins(label: string, texts: Iterable<string>): string[] {
  return [...new Set(texts)].filter(Boolean).map((text) => `[${label}] ${text}`);
}
