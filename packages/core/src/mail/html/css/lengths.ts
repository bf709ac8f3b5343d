import { calc } from "@csstools/css-calc";

/** Mail is read as it shows in a window of this size. */
export const WINDOW = { width: 1000, height: 800 };

const PIXELS_PER_UNIT = new Map([
  ["", 1],
  ["px", 1],
  ["pt", 4 / 3],
  ["pc", 16],
  ["in", 96],
  ["cm", 38],
  ["mm", 3.8],
  ["q", 0.95],
  ["rem", 16],
  ["vw", WINDOW.width / 100],
  ["vmax", WINDOW.width / 100],
  ["vh", WINDOW.height / 100],
  ["vmin", WINDOW.height / 100],
]);

/** A length in pixels. NaN, which fails every comparison, when it is absent or not understood. */
export function pixels(value: string | undefined, em = 16, whole = 600): number {
  if (value === undefined) return Number.NaN;
  const [, number, unit = ""] = /^([+-]?[\d.]+(?:e[+-]?\d+)?)([a-z%]*)$/.exec(value) ?? [];
  if (unit === "%") return (Number(number) * whole) / 100;
  if (unit === "em") return Number(number) * em;
  if (unit === "ex" || unit === "ch") return (Number(number) * em) / 2;
  return Number(number) * (PIXELS_PER_UNIT.get(unit) ?? Number.NaN);
}

/** A number or a percentage, held between zero and one. */
export function fraction(text: string | undefined): number {
  const number = Number.parseFloat(text ?? "");
  return Math.max(0, Math.min(1, text?.endsWith("%") ? number / 100 : number));
}

const MAX_SUM_LENGTH = 200;

export function holdsSum(value: string): boolean {
  return value.length <= MAX_SUM_LENGTH && /\b(?:calc|min|max|clamp)\(/.test(value);
}

/** Works out `calc()` and its kin. A sum that depends on the layout is left as it is. */
export function solved(value: string, property: string): string {
  const length =
    property === "font-size" ? /(?<![\w.#])[\d.]+[a-z%]+/g : /(?<![\w.#])[\d.]+[a-z]+\b/g;
  const inPixels = (each: string): string => `${pixels(each, 16, 16)}px`;
  for (const sum of [value, value.replace(length, inPixels)]) {
    const result = calc(sum, { toCanonicalUnits: true }).replace(/calc\(([^()\s]+)\)/g, "$1");
    if (!holdsSum(result) && !result.includes("NaN")) return result;
  }
  return value;
}
