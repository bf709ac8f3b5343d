import { colord, extend } from "colord";
import hwb from "colord/plugins/hwb";
import lab from "colord/plugins/lab";
import lch from "colord/plugins/lch";
import names from "colord/plugins/names";
import oklab from "colord/plugins/oklab";
import oklch from "colord/plugins/oklch";

extend([names, hwb, lab, lch, oklab, oklch]);

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const WHITE: Colour = [255, 255, 255, 1];
export const BLACK: Colour = [0, 0, 0, 1];

/** Outlook writes the system's colours. */
const SYSTEM_COLOURS = new Map([
  ...["window", "canvas", "field"].map((name): [string, Colour] => [name, WHITE]),
  ...["windowtext", "canvastext", "fieldtext"].map((name): [string, Colour] => [name, BLACK]),
]);

const MAX_COLOUR_LENGTH = 80;
/** The largest difference in a channel that still reads as the same colour. */
const INDISTINGUISHABLE = 20;

/** Undefined when the colour is not understood. */
export function parseColour(value: string): Colour | undefined {
  if (value.length > MAX_COLOUR_LENGTH) return undefined;
  const inLightMode = /^light-dark\(\s*([^(),]+(?:\([^()]*\))?)/.exec(value)?.[1];
  if (inLightMode) return parseColour(inLightMode.trim());
  // Browsers forgive a missing `#` in mail, which seldom has a doctype.
  const colour = colord(/^(?:[\da-f]{3}){1,2}$/.test(value) ? `#${value}` : value);
  if (!colour.isValid()) return SYSTEM_COLOURS.get(value);
  const { r, g, b, a } = colour.rgba;
  return [r, g, b, a];
}

/** What shows when `top` is painted over `bottom`. */
export function blend(top: Colour, bottom: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number =>
    top[channel] * top[3] + bottom[channel] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

export function vanishesOn(text: Colour, background: Colour, opacity = 1): boolean {
  const difference = (channel: 0 | 1 | 2): number => Math.abs(text[channel] - background[channel]);
  const contrast = Math.max(difference(0), difference(1), difference(2));
  return contrast * text[3] * opacity <= INDISTINGUISHABLE;
}
