import type { Box } from "./page.ts";
import { tags } from "./tags.ts";
import type { Element } from "./tree.ts";

/** What is written before an element's text, and after it. */
type Marks = readonly [before: string, after: string];

/** The sign that leads each child of a MathML element. */
const SIGNS = new Map([
  ["mfrac", ["", "/"]],
  ["msup", ["", "^"]],
  ["msub", ["", "_"]],
  ["msubsup", ["", "_", "^"]],
  ["mover", ["", "^"]],
  ["munder", ["", "_"]],
  ["munderover", ["", "_", "^"]],
  ["mroot", ["", "^(1/"]],
]);
const SET_APART = tags(`audio canvas meter object progress video text textpath foreignobject
  math mfrac mspace mtr mtd`);
const ONE_TERM = /^m(?:[ino]|text)$/;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Whether the element is drawn in a place of its own, so that its text never joins a neighbour's. */
export function isSetApart({ name, attributes }: Element): boolean {
  if (name === "tspan") return ["x", "y", "dy"].some((key) => attributes.has(key));
  return SET_APART.has(name);
}

/** Marks for what a page says by placing text above or below the line: ½ must not read as 12. */
export function marksAround({ element, showsText }: Box): Marks | undefined {
  const { name, parent, position } = element;
  if (!showsText) return undefined;
  if (name === "rt") return ["(", ")"];
  const sign = parent && SIGNS.get(parent.name)?.[position];
  const root = name === "msqrt" ? "√" : "";
  if (sign === undefined) return root ? ["√(", ")"] : undefined;
  const closing = sign.includes("(") ? ")" : "";
  return ONE_TERM.test(name) ? [sign, closing] : [`${sign}${root}(`, `)${closing}`];
}

/** Whether the element draws its text from the right, whatever the script. Undefined if it has no say. */
export function isDrawnFromRight({ element, style }: Box): boolean | undefined {
  const overrides = style.get("unicode-bidi")?.endsWith("override") ?? element.name === "bdo";
  if (!overrides) return undefined;
  return (style.get("direction") ?? element.attributes.get("dir")?.toLowerCase()) === "rtl";
}

/** How a person reads text that is drawn from the right. */
export function asReadFromRight(text: string): string {
  return RIGHT_TO_LEFT_LETTER.test(text) ? text : [...text].reverse().join("");
}
