import { invalidInput } from "./failure.ts";
import { epochSeconds, parseTime, startOfDay } from "./time-zone.ts";

const PHRASE = /"[^"]*"?|“[^"”]*["”]?/.source;
const OPERATOR = /(?<=(?:^|[\s(){}"])-?)(after|before|newer|older):/.source;
const DATE = /\d{1,4}[/.-]\d\d?[/.-][^\s(){}"]+/.source;

/** A phrase is matched only so that nothing inside it is. */
const PHRASE_OR_DATE = new RegExp(`${PHRASE}|${OPERATOR}(${DATE}|"${DATE}"|\\(${DATE}\\))`, "gi");

/** Gmail reads a date as midnight in California, so each becomes the instant that is meant here. */
export function withLocalDates(query: string): string {
  return query.replace(PHRASE_OR_DATE, (whole, operator?: string, value?: string) => {
    if (!operator || !value) return whole;
    const text = value.replace(/["()]/g, "");
    const date = parseTime(text) ?? parseDay(text);
    if (!date) {
      throw invalidInput(
        `The ${operator.toLowerCase()}: in query has no real date. Write year/month/day, as in 2026/03/31.`,
      );
    }
    // No mail is that old, and Gmail might take so small a number for something else.
    return date.getFullYear() <= 1970 ? whole : `${operator}:${epochSeconds(date)}`;
  });
}

/** Gmail's two orders: year, month and day, or month, day and year. */
function parseDay(text: string): Date | undefined {
  const { year, month, day } =
    /^(?<year>\d{4})\D(?<month>\d\d?)\D(?<day>\d\d?)$/.exec(text)?.groups ??
    /^(?<month>\d\d?)[/-](?<day>\d\d?)[/-](?<year>\d{4})$/.exec(text)?.groups ??
    {};
  return startOfDay(Number(year), Number(month), Number(day));
}
