import { stripInvisible } from "../parse/invisible.ts";
import type { Style } from "./css/declarations.ts";
import { pixels } from "./css/lengths.ts";
import type { Element } from "./tree.ts";

const MEANINGLESS =
  /^(?:image|img|photo|picture|icon|logo|banner|spacer|pixel|divider|border|line|alt|null|inline image \d+|(?:cid|https?):.*|.*\.(?:png|jpe?g|gif|webp|svg)|[\s\p{P}]*)$/iu;

const MAX_ALT_LENGTH = 5000;

/** The text of a page that shows pictures and no word. */
export const IMAGE_ALONE = "[image]";

/** Whether an image is too small to see, as tracking pixels and spacers are. */
export function isPixel({ attributes }: Element, style: Style): boolean {
  return ["width", "height"].some(
    (side) =>
      pixels(style.get(side) ?? attributes.get(side)) <= 3 || pixels(style.get(`max-${side}`)) <= 3,
  );
}

export function altText({ attributes }: Element): { text: string; hadHiddenText: boolean } {
  const alt = attributes.get("alt")?.slice(0, MAX_ALT_LENGTH) ?? "";
  return stripInvisible(alt.replace(/\s+/g, " ").trim());
}

/** An image's alt text, marked as such. Empty when it tells a reader nothing. */
export function describeImage(element: Element): string {
  const alt = altText(element).text;
  if (MEANINGLESS.test(alt)) return "";
  // Mail programs send emoji as images.
  return /[\p{L}\p{N}]/u.test(alt) ? `[image: ${alt}]` : alt;
}
