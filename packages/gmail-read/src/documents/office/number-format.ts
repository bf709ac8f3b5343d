import {
  format,
  formatColor,
  getFormatDateInfo,
  isDateFormat,
  isValidFormat,
  tokenize,
} from "numfmt";
import { besideExact, duration, withoutNoise } from "./cell-values.ts";

const DAY_MS = 86_400_000;
/** The serial number of 9999-12-31, Excel's last date. */
const LAST_DAY = 2_958_465;
/** A clock's format shows a sum of hours without its days. A larger value is a date with a time. */
const LONGEST_SUM_DAYS = 3650;
const SECTION = /(?:"[^"]*"|\\.|[^;])+/g;
/** Excel allows no more. */
const LONGEST_CODE = 255;

/**
 * ECMA-376 18.8.30: formats that a file uses without defining, East Asian ones included. The
 * currency of some is that of whoever opens the file, so none is shown.
 */
const BUILT_IN: [ids: number[], code: string][] = [
  [[1], "0"],
  [[2], "0.00"],
  [[3], "#,##0"],
  [[4], "#,##0.00"],
  [[5, 6, 37, 38, 41, 42], "#,##0;(#,##0)"],
  [[7, 8, 39, 40, 43, 44], "#,##0.00;(#,##0.00)"],
  [[9], "0%"],
  [[10], "0.00%"],
  [[11], "0.00E+00"],
  [[12], "# ?/?"],
  [[13], "# ??/??"],
  [[14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58], "y-m-d"],
  [[18, 19, 20, 21, 32, 33, 34, 35, 45], "h:mm:ss"],
  [[22], "y-m-d h:mm"],
  [[46], "[h]:mm:ss"],
  [[47], "mm:ss.0"],
  [[48], "##0.0E+0"],
];

export function builtInFormat(id: number): string {
  return BUILT_IN.find(([ids]) => ids.includes(id))?.[1] ?? "General";
}

/** A cell's number format. Dates and times are ISO 8601 whatever it says. */
export class NumberFormat {
  readonly #code: string;
  readonly #is1904: boolean;
  readonly #kind: "date" | "datetime" | "time" | "duration" | "none";
  /** Words that stand before a date, as in "Due 9 Mar". */
  readonly #caption: string;
  readonly #isPercent: boolean;
  readonly #hasColour: boolean;

  constructor(formatCode: string, is1904 = false) {
    // A currency's locale would change the decimal sign, which in Excel it does not.
    const code = formatCode.slice(0, LONGEST_CODE).replace(/(\[\$[^\]-]*)-[^\]]*\]/g, "$1]");
    const usable = code.replaceAll("[$]", "");
    this.#code = usable !== "" && isValidFormat(usable) ? usable : "General";
    this.#is1904 = is1904;
    const types = new Set(tokenize(this.#code).map(({ type }) => type));
    const dateSection = this.#code.match(SECTION)?.find((section) => isDateFormat(section));
    const { type, year, day, hours, seconds } = getFormatDateInfo(dateSection ?? "General");
    const isTime = !year && !day && (hours || seconds);
    this.#kind = types.has("DURATION") ? "duration" : isTime ? "time" : type;
    const [, caption] = /^"([^"]+)"/.exec(this.#code) ?? [];
    this.#caption = caption && /\p{L}/u.test(caption) ? `${caption.trim()} ` : "";
    this.#isPercent = types.has("PERCENT");
    this.#hasColour = types.has("COLOR");
  }

  /** "" when the format shows nothing for this value. */
  show(value: number | string): string {
    if (this.#code === "General" || this.#code === "@") {
      return typeof value === "string" ? value : withoutNoise(value);
    }
    const shown = format(this.#code, value).trim();
    if (typeof value === "string" || shown === "") return shown;
    // Only some of a format's sections may show a date or a percentage.
    const isPlaceholder = value === 0 && !/\d/.test(shown);
    if (this.#kind !== "none" && !isPlaceholder) return this.#caption + this.#moment(value);
    return besideExact(shown, value, this.#isPercent && shown.includes("%"));
  }

  /** A colour such as "red" or "#ff0000", which overrules the font's. */
  colour(value: number | string): string | undefined {
    return this.#hasColour ? formatColor(this.#code, value)?.toString() : undefined;
  }

  #moment(value: number): string {
    const withFraction = /s\]?\.0/i.test(this.#code);
    if (Math.abs(value) >= LAST_DAY + 1) return withoutNoise(value);
    if (this.#kind === "duration") return duration(value, withFraction);
    if (this.#kind === "time" && value < 1) return duration(value, withFraction);
    if (this.#kind === "time" && value < LONGEST_SUM_DAYS) {
      return `${duration(value % 1, withFraction)} [exact ${duration(value, withFraction)}]`;
    }
    if (value <= 0) return withoutNoise(value);

    // The 1900 system counts a 29 February 1900 that never was.
    const epoch = this.#is1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, value < 60 ? 31 : 30);
    const unit = withFraction ? 1 : 1000;
    const moment = new Date(epoch + Math.round((value * DAY_MS) / unit) * unit)
      .toISOString()
      .replace(/(\.000)?Z/, "");
    return this.#kind === "date" ? moment.replace("T00:00:00", "") : moment;
  }
}
