import cssColours from "color-name";

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

export const WHITE: Colour = [255, 255, 255, 1];

const NAMED = new Map<string, Colour>([
  ...Object.entries(cssColours).map(([name, rgb]): [string, Colour] => [name, [...rgb, 1]]),
  ["transparent", [0, 0, 0, 0]],
  // Outlook writes the system's colours.
  ["window", WHITE],
  ["windowtext", [0, 0, 0, 1]],
]);

/** The largest difference in a channel that still reads as the same colour. */
const INDISTINGUISHABLE = 20;

function fromHex(hex: string): Colour {
  const full = hex.length <= 4 ? hex.replace(/./g, "$&$&") : hex;
  const [red = 0, green = 0, blue = 0, alpha = 255] = Buffer.from(full, "hex");
  return [red, green, blue, alpha / 255];
}

/** A number or a percentage, held between zero and `whole`. */
export function amount(text: string | undefined, whole: number): number {
  const number = Number.parseFloat(text ?? "");
  return Math.max(0, Math.min(whole, text?.endsWith("%") ? (number * whole) / 100 : number));
}

function fromHsl(hue: number, saturation: number, lightness: number, alpha: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number): number => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return [channel(0), channel(8), channel(4), alpha];
}

/** Undefined when the colour is not understood. */
export function parseColour(value: string): Colour | undefined {
  if (NAMED.has(value)) return NAMED.get(value);
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(value)?.[1];
  if (hex) return fromHex(hex);
  const [, model, list = ""] = /^(rgb|hsl)a?\(([^()]*)\)$/.exec(value) ?? [];
  const [first, second, third, fourth = "1"] = list.match(/[^\s,/]+/g) ?? [];
  if (!first || !third) return undefined;
  const alpha = amount(fourth, 1);
  if (model === "rgb") return [amount(first, 255), amount(second, 255), amount(third, 255), alpha];
  const [saturation, lightness] = [amount(second, 100) / 100, amount(third, 100) / 100];
  return fromHsl(Number.parseFloat(first), saturation, lightness, alpha);
}

/** What shows when `top` is painted over `bottom`. */
export function blend(top: Colour, bottom: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number =>
    top[channel] * top[3] + bottom[channel] * (1 - top[3]);
  return [mix(0), mix(1), mix(2), 1];
}

export function vanishesOn(text: Colour, background: Colour): boolean {
  const difference = (channel: 0 | 1 | 2): number => Math.abs(text[channel] - background[channel]);
  return Math.max(difference(0), difference(1), difference(2)) * text[3] <= INDISTINGUISHABLE;
}
