import type { Box } from "../page.ts";
import { countAttribute, isElement } from "../tree.ts";

const MAX_INDENTS = 8;

const TYPES = new Map(
  Object.entries({
    a: "lower-alpha",
    A: "upper-alpha",
    i: "lower-roman",
    I: "upper-roman",
    1: "decimal",
  }),
);
const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function alphabetic(number: number): string {
  if (number === 0) return "";
  return alphabetic(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

function roman(number: number): string {
  const [letters, value = 0] = ROMAN.find(([, each]) => each <= number) ?? [];
  return letters ? letters + roman(number - value) : "";
}

function numeral(number: number, type: string): string {
  let text = String(number);
  if (number > 0 && /alpha|latin/.test(type)) text = alphabetic(number);
  else if (number > 0 && number < 4000 && type.includes("roman")) text = roman(number);
  else if (type.includes("leading-zero")) text = text.padStart(2, "0");
  return type.includes("upper") ? text.toUpperCase() : text;
}

function typeOf({ element, style }: Box): string | undefined {
  const written = /none|disc|circle|square|decimal[\w-]*|(?:lower|upper)-\w+/.exec(
    style.get("list-style") ?? "",
  );
  return written?.[0] ?? TYPES.get(element.attributes.get("type") ?? "");
}

/** Gives a list's items the marks that a browser shows, since other text refers to them. */
export class List {
  readonly #depth: number;
  readonly #type: string;
  readonly #step: number;
  #next: number;

  constructor(box: Box, outer?: List) {
    const { name, attributes, children } = box.element;
    const isReversed = name === "ol" && attributes.has("reversed");
    this.#depth = outer ? outer.#depth + 1 : 0;
    this.#type = typeOf(box) ?? (name === "ol" ? "decimal" : "disc");
    this.#step = isReversed ? -1 : 1;
    this.#next =
      countAttribute(box.element, "start") ??
      (isReversed ? children.filter((child) => isElement(child) && child.name === "li").length : 1);
  }

  markOf(item: Box): string {
    const indent = "  ".repeat(Math.min(this.#depth, MAX_INDENTS));
    const type = typeOf(item) ?? this.#type;
    const number = countAttribute(item.element, "value") ?? this.#next;
    this.#next = number + this.#step;
    return indent + (/decimal|lower|upper/.test(type) ? `${numeral(number, type)}. ` : "- ");
  }
}
