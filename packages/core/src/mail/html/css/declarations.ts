import { parseColour } from "./colour.ts";
import { pixels } from "./lengths.ts";
import { normalised, type Statement, split } from "./syntax.ts";

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** The winning value of each property, the strongest last. */
export type Style = ReadonlyMap<string, string>;

/** Far longer than any real value but an inline image, of which the start is enough. */
export const MAX_VALUE_LENGTH = 1000;

export function declarationsIn(statements: Statement[]): Declaration[] {
  return statements.flatMap(({ head, block }) => {
    const text = normalised(head);
    const colon = text.indexOf(":");
    if (colon < 0 || block !== undefined || text.startsWith("mso-")) return [];
    const flag = text.search(/!\s*important$/);
    const value = text.slice(colon + 1, flag < 0 ? undefined : flag).trim();
    const property = text
      .slice(0, colon)
      .trim()
      .replace(/^-webkit-/, "");
    return { property, value: value.slice(0, MAX_VALUE_LENGTH), important: flag >= 0 };
  });
}

const PICTURE = /^(?:url|[\w-]*(?:gradient|image-set))\(/;
const BACKGROUND_KEYWORD =
  /^(?:none|[\d.+-].*|.*\/.*[^)]|\/|(?:no-)?repeat.*|top|bottom|left|right|center|scroll|fixed|cover|contain|auto|.*-box)$/;
const FONT_SIZE =
  /(?:^|\s)(0|[\d.]+[a-z%]+|(?:x+-)?(?:small|large)r?|medium)(?:\s*\/\s*(\S+))?\s+(\S.*)/;

function backgroundLonghands(value: string): [string, string][] {
  const words = split(value, "Whitespace");
  const colour = words.findLast(
    (word) => !PICTURE.test(word) && (isColour(word) || !BACKGROUND_KEYWORD.test(word)),
  );
  return [
    ["background-image", words.find((word) => PICTURE.test(word)) ?? "none"],
    ["background-color", colour ?? "transparent"],
  ];
}

function fontLonghands(value: string): [string, string][] {
  const match = FONT_SIZE.exec(value);
  if (!match) return value === "inherit" ? [["font-size", value]] : [];
  const [, size = "", lineHeight = "normal", family = ""] = match;
  const before = value.slice(0, match.index);
  return Object.entries({
    "font-style": /italic|oblique/.exec(before)?.[0] ?? "normal",
    "font-weight": /bold|\d00/.exec(before)?.[0] ?? "normal",
    "font-size": size,
    "line-height": lineHeight,
    "font-family": family,
  });
}

/** The properties that a declaration sets. Empty if a browser would skip it as invalid. */
export function longhands(property: string, value: string): [string, string][] {
  if (property === "background") return backgroundLonghands(value).filter(isValid);
  if (property === "font") return fontLonghands(value);
  if (property === "margin" || property === "padding" || property === "inset") {
    const [top = "", right = top, bottom = top, left = right] = split(value, "Whitespace");
    const prefix = property === "inset" ? "" : `${property}-`;
    return Object.entries({ top, right, bottom, left }).map(([side, each]) => [
      prefix + side,
      each,
    ]);
  }
  if (property === "overflow") {
    const [x = "", y = x] = value.split(/\s+/);
    return Object.entries({ "overflow-x": x, "overflow-y": y });
  }
  const name = property.replace(/^(text-decoration)-line$|^(list-style)-type$/, "$1$2");
  return isValid([name, value]) ? [[name, value]] : [];
}

const KEYWORD = /^(?:inherit|initial|unset|revert(?:-layer)?)$/;
const DISPLAY =
  /^(?:none|contents|list-item|-webkit-(?:inline-)?(?:box|flex)|(?:(?:block|inline)[ -])?(?:block|inline|flex|grid|flow(?:-root)?|table(?:-(?:cell|caption|(?:row|column|header|footer)(?:-group)?))?))$/;

/** A function that is not understood may still be a colour. */
function isColour(value: string): boolean {
  return value === "currentcolor" || /^[a-z-]+\(/.test(value) || parseColour(value) !== undefined;
}

/** Browsers skip an invalid value, so `display:none; display:x` stays hidden. */
function isValid([property, value]: [string, string]): boolean {
  if (KEYWORD.test(value)) return true;
  if (property === "display") return DISPLAY.test(value);
  if (property === "visibility") return /^(?:visible|hidden|collapse)$/.test(value);
  if (property === "opacity") return !Number.isNaN(pixels(value));
  if (property === "color" || property === "background-color") return isColour(value);
  if (property !== "font-size") return value !== "";
  return /small|large|medium|\(/.test(value) || (pixels(value) >= 0 && !(Number(value) > 0));
}
