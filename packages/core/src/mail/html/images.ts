import { pixels, type Style } from "./css.ts";
import type { Element } from "./parse.ts";

const MEANINGLESS =
  /^(?:image|img|photo|picture|icon|logo|banner|spacer|pixel|divider|border|line|alt|null|inline image \d+|(?:cid|https?):.*|.*\.(?:png|jpe?g|gif|webp|svg)|[\s\p{P}]*)$/iu;

/** Whether an image is too small to see, as tracking pixels and spacers are. */
export function isPixel({ attributes }: Element, style: Style): boolean {
  return ["width", "height"].some(
    (side) =>
      pixels(style.get(side) ?? attributes.get(side)) <= 3 || pixels(style.get(`max-${side}`)) <= 3,
  );
}

/** An image's alt text, marked as such. Empty when it tells a reader nothing. */
export function describeImage({ attributes }: Element): string {
  const alt = attributes.get("alt")?.replace(/\s+/g, " ").trim() ?? "";
  if (alt.length < 2000 && MEANINGLESS.test(alt)) return "";
  // Mail programs send emoji as images.
  return /[\p{L}\p{N}]/u.test(alt) ? `[image: ${alt}]` : alt;
}
