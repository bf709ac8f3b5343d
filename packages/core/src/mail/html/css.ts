export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

/** The winning value of each property. */
export type Style = ReadonlyMap<string, string>;

const RELEVANT = new Set(
  `background-clip background-color background-image bottom clip clip-path color content-visibility
  display filter font-size height left margin-bottom margin-left margin-top max-height
  max-width min-height min-width opacity overflow overflow-x overflow-y padding-bottom padding-top
  position right scale text-decoration text-fill-color text-indent text-shadow top transform
  visibility white-space width zoom`.split(/\s+/),
);

/** Far longer than any real value but an inline image, of which the start is enough. */
const MAX_VALUE_LENGTH = 200;

const PIXELS_PER_UNIT = new Map([
  ["", 1],
  ["px", 1],
  ["pt", 4 / 3],
  ["pc", 16],
  ["in", 96],
  ["cm", 38],
  ["mm", 3.8],
  ["rem", 16],
  ["vw", 10],
  ["vh", 8],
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

export function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(?:\*\/|$)/gs, " ");
}

function withoutEscapes(css: string): string {
  return css.replace(/\\(?:([\da-f]{1,5})\s?|(.))/gi, (_, hex?: string, character = "") =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : character,
  );
}

const BACKGROUND_KEYWORD =
  /^(?:none|[\d.+-].*|(?:no-)?repeat.*|top|bottom|left|right|center|scroll|fixed|cover|auto|.*-box)$/;

function longhands(property: string, value: string): [string, string][] {
  if (property === "background") {
    const words = value.match(/[^\s(/]+(?:\([^)]*\))?/g) ?? [];
    const colour = words.findLast((word) => !BACKGROUND_KEYWORD.test(word));
    return [
      ["background-image", /url\(|gradient\(/.test(value) ? value : "none"],
      ["background-color", colour ?? "transparent"],
    ];
  }
  if (property === "margin") {
    const [top = "", right = top, bottom = top, left = right] = value.split(/\s+/);
    return Object.entries({ "margin-top": top, "margin-bottom": bottom, "margin-left": left });
  }
  if (property === "font") {
    const size = /(?:^|\s)(0|[\d.]+[a-z%]+)(?=[\s/]|$)/.exec(value)?.[1];
    return [["font-size", size ?? (value === "inherit" ? value : "medium")]];
  }
  return RELEVANT.has(property) ? [[property, value]] : [];
}

/** Splits at semicolons outside brackets and quotes, as an inline image holds one. */
const DECLARATION = /(?:[^;("']+|\([^()]*\)|"[^"]*"|'[^']*'|[("']){1,1000}/g;

/** The declarations that bear on what a person sees, in lower case. */
export function parseDeclarations(css: string): Declaration[] {
  const declarations: Declaration[] = [];
  for (const source of withoutComments(css).match(DECLARATION) ?? []) {
    const text = (source.includes("\\") ? withoutEscapes(source) : source).toLowerCase();
    const colon = text.indexOf(":");
    if (colon < 0) continue;
    const name = text.slice(0, colon).trim().replace("-webkit-", "");
    const [rawValue = "", flag] = text.slice(colon + 1).split("!", 2);
    const important = flag?.trim() === "important";
    for (const [property, value] of longhands(name, rawValue.trim().slice(0, MAX_VALUE_LENGTH))) {
      if (isValid(property, value)) declarations.push({ property, value, important });
    }
  }
  return declarations;
}

const DISPLAY =
  /^(?:none|block|inline|table|flex|grid|flow|list-item|contents|inherit|initial|unset|revert|-)/;

/** Browsers skip an invalid value, so `display:none; display:x` stays hidden. */
function isValid(property: string, value: string): boolean {
  if (property === "font-size" && Number(value) > 0) return false;
  return property === "display" ? DISPLAY.test(value) : value !== "";
}

/** Resolves lists of declarations, given from the weakest to the strongest. */
export function cascade(lists: readonly Declaration[][]): Style {
  const style = new Map<string, string>();
  for (const pass of [false, true]) {
    for (const list of lists) {
      for (const { property, value, important } of list) {
        if (important === pass) style.set(property, value);
      }
    }
  }
  return style;
}
