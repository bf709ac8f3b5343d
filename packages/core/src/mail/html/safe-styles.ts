import { isSymbolFont } from "../parse/symbol-fonts.ts";
import { BLACK, vanishesOn } from "./css/colour.ts";
import type { Box } from "./page.ts";
import { isRaised } from "./raised.ts";

/** Formatting that can neither hide text nor move it out of its box. */
const FORMATTING =
  /^(?:color|direction|unicode-bidi|display|float|clear|(?:min-|max-)?width|(?:min-)?height|line-height|letter-spacing|white-space|word-break|word-wrap|overflow-wrap|vertical-align|table-layout|box-sizing|list-style|gap|flex(?:-[a-z]+)?|justify-content|align-items|grid-template-columns|background-(?:color|image|position|repeat|size)|font-(?:family|size|style|weight|variant)|text-(?:align|decoration|transform)|(?:margin|padding)-(?:top|right|bottom|left)|border(?:-(?!image)[a-z]+){0,3})$/;

const PLAIN_VALUE =
  /^(?:[\p{L}\d\s#%.,/+*-]|"[\p{L}\d .-]*"|'[\p{L}\d .-]*'|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|calc|repeat|linear-gradient|radial-gradient)\(|\))+$/u;
const PICTURE = /^url\(\s*(["']?)((?:https?:\/\/|cid:)[^\s"'()\\]+)\1\s*\)$/i;

function isSafe(property: string, value: string): boolean {
  if (!FORMATTING.test(property)) return false;
  if (PICTURE.test(value)) return property === "background-image";
  // An open bracket would swallow the declarations after it.
  if (!PLAIN_VALUE.test(value) || value.split("(").length !== value.split(")").length) return false;
  if (property === "font-family")
    return !value.split(",").some((each) => isSymbolFont(each.replace(/["']/g, "").trim()));
  // A negative margin would pull the mail over the words above it.
  return !/^(?:margin|letter-spacing)/.test(property) || !/-|calc/.test(value);
}

/** A box's formatting, from its own style and from the rules that matched it. */
export function safeStyle(box: Box): string {
  const { style, element } = box;
  const kept = [...style].filter(([property, value]) => isSafe(property, value));
  const old = element.name === "body" ? { color: "text", "background-color": "bgcolor" } : {};
  for (const [property, attribute] of Object.entries(old)) {
    const value = element.attributes
      .get(attribute)
      ?.trim()
      .replace(/^(?=[\da-f]{6}$)/i, "#");
    if (value && isSafe(property, value)) kept.unshift([property, value]);
  }
  if (element.name !== "sup" && isRaised(box)) kept.push(["vertical-align", "super"]);
  return kept.map(([property, value]) => `${property}:${value}`).join(";");
}

/** For text that showed only through an effect that is dropped, such as a shadow or an overlap. */
export function legibleColour({ appearance: { background } }: Box): string {
  return background && vanishesOn(BLACK, background, 0.2) ? "#fff" : "#000";
}
