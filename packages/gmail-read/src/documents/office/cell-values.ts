const DAY_SECONDS = 86_400;

/** Spreadsheets show 15 digits. A subtraction leaves noise within those, as a long run of 0 or 9. */
export function withoutNoise(value: number): string {
  if (Number.isInteger(value)) return String(value);
  const text = String(Number(value.toPrecision(15)));
  const upToRun = /\.\d*?(?:0{7}|9{7})(?=\d*$)/.exec(text)?.[0];
  // A number that someone typed, such as 1.00000001, does not fill the digits.
  return upToRun && text.length >= 15 ? String(Number(value.toFixed(upToRun.length - 1))) : text;
}

/** A cell's text, with its value beside it where the text was rounded, scaled or lost its sign. */
export function besideExact(shown: string, value: number, isPercent: boolean): string {
  const exact = withoutNoise(isPercent ? value * 100 : value);
  const figures = /\d(.*\d)?/.exec(shown.replace(/(?<![\p{L}\d])\.(?=\d)/u, "0."))?.[0] ?? "0";
  const isNegative = /^\D*[-−]|\d\s*-$|^\D*\([^()]*\)\D*$/.test(shown);
  const sign = isNegative ? -1 : 1;
  // A whole number may be an id or a telephone number, with dashes and brackets among its digits.
  const read = Number(figures.replace(Number.isInteger(value) ? /[-,()\s]/g : /[,\s]/g, ""));
  return sign * read === Number(exact) ? shown : `${shown} [exact ${exact}${isPercent ? "%" : ""}]`;
}

/** Hours, minutes and seconds, with the milliseconds if they are wanted and there are any. */
export function duration(days: number, withFraction = false): string {
  const unit = withFraction ? 1 : 1000;
  const milliseconds = Math.round((Math.abs(days) * DAY_SECONDS * 1000) / unit) * unit;
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  const rest = new Date(milliseconds % 3_600_000).toISOString().slice(13, -1);
  return `${days < 0 ? "-" : ""}${hours}${rest.replace(".000", "")}`;
}
