import type { PageRange } from "./content.ts";

/** From "3", "45-48", or "45-" for all from there on. */
export function pageRange(text = ""): PageRange | undefined {
  const [, from, dash, to] =
    /^(\d{1,6})(?:([-–])(\d{1,6})?)?$/.exec(text.replaceAll(" ", "")) ?? [];
  const first = Number(from);
  const last = dash ? Number(to ?? Number.MAX_SAFE_INTEGER) : first;
  return first >= 1 && last >= first ? { first, last } : undefined;
}
