import { child, children, type Element } from "./xml.ts";

/** What a number means, as far as its format tells. A number is padded to its `digits`. */
export type NumberFormat =
  | { kind: "date" | "time" | "dateTime" | "duration" | "percent" }
  | { kind: "number"; digits?: number; currency?: string };

const DAY_SECONDS = 86_400;
/** The serial number of 9999-12-31, Excel's last date. */
const LAST_DAY = 2_958_465;

/** ECMA-376 18.8.30: ranges of formats that a file uses without defining, East Asian ones included. */
const BUILT_IN: [first: number, last: number, code: string][] = [
  [9, 10, "0%"],
  [14, 17, "y-m-d"],
  [18, 21, "h:m"],
  [22, 22, "y-m-d h:m"],
  [27, 31, "y-m-d"],
  [32, 35, "h:m"],
  [36, 36, "y-m-d"],
  [45, 45, "m:s"],
  [46, 46, "[h]:m"],
  [47, 47, "m:s"],
  [50, 58, "y-m-d"],
];

/** The number format of each cell style, by index. */
export function cellFormats(styles: Element | undefined): NumberFormat[] {
  const custom = new Map(
    children(child(styles, "numFmts"), "numFmt").map(({ attributes }) => [
      Number(attributes.numFmtId),
      parseFormat(attributes.formatCode ?? ""),
    ]),
  );
  return children(child(styles, "cellXfs"), "xf").map(({ attributes }) => {
    const id = Number(attributes.numFmtId);
    const builtIn = BUILT_IN.find(([first, last]) => id >= first && id <= last);
    return custom.get(id) ?? parseFormat(builtIn?.[2] ?? "");
  });
}

export function parseFormat(formatCode: string): NumberFormat {
  // Excel allows 255 characters.
  const code = formatCode.slice(0, 255);
  const bare = code.replace(/"[^"]*"|[\\_*].|\[(?!(?:h+|m+|s+)\])[^\]]*\]|general|am\/pm/gi, "");
  const [symbols = ""] = bare.toLowerCase().split(";");
  if (symbols.includes("[")) return { kind: "duration" };
  const hasTime = /[hs]/.test(symbols);
  // An "m" is a minute beside hours or seconds, and otherwise a month.
  if (/[yd]/.test(symbols)) return { kind: hasTime ? "dateTime" : "date" };
  if (hasTime) return { kind: "time" };
  if (symbols.includes("m")) return { kind: "date" };
  if (symbols.includes("%")) return { kind: "percent" };
  const currency = /\[\$([^\]-]+)|(?<!\[)(\p{Sc})/u.exec(code);
  return {
    kind: "number",
    digits: /^0+$/.test(symbols) ? symbols.length : undefined,
    currency: currency?.[1] ?? currency?.[2],
  };
}

export function formatNumber(value: number, format: NumberFormat, is1904: boolean): string {
  if (format.kind === "number") {
    const digits = Number.isInteger(value) && value >= 0 ? (format.digits ?? 0) : 0;
    const text = withoutNoise(value).padStart(digits, "0");
    return format.currency ? `${text} ${format.currency}` : text;
  }
  if (format.kind === "percent") return `${withoutNoise(value * 100)}%`;
  if (format.kind === "duration") return duration(value);
  if (value < 0 || value >= LAST_DAY + 1) return withoutNoise(value);
  if (format.kind === "time" && value < 1) return duration(value);

  // The 1900 system counts a 29 February 1900 that never was.
  const epoch = is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, value < 60 ? 31 : 30);
  const moment = new Date(epoch + Math.round(value * DAY_SECONDS) * 1000)
    .toISOString()
    .slice(0, 19);
  return format.kind === "date" && moment.endsWith("T00:00:00") ? moment.slice(0, 10) : moment;
}

/** Spreadsheets show 15 digits. A subtraction leaves noise within those, as a long run of 0 or 9. */
function withoutNoise(value: number): string {
  if (Number.isInteger(value)) return String(value);
  const text = String(Number(value.toPrecision(15)));
  const upToRun = /\.\d*?(?:0{7}|9{7})(?=\d*$)/.exec(text)?.[0];
  // A number that someone typed, such as 1.00000001, does not fill the digits.
  return upToRun && text.length >= 15 ? String(Number(value.toFixed(upToRun.length - 1))) : text;
}

function duration(days: number): string {
  const seconds = Math.round(Math.abs(days) * DAY_SECONDS);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (days < 0 ? "-" : "") + parts.map((part) => String(part).padStart(2, "0")).join(":");
}
