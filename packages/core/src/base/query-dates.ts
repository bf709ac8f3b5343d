import { invalidInput } from "./failure.ts";
import { epochSeconds, parseTime, startOfDay } from "./time-zone.ts";

const PHRASE = /"[^"]*"?|“[^"”]*["”]?/.source;
const OPERATOR = /(?<=(?:^|[\s(){}"])-?)(after|before|newer|older|newer_than|older_than):/.source;
/** Gmail would look for such a time of day as a word. */
const STRAY_CLOCK = / +\d\d?:\d\d/.source;
const DATE = /\d{1,4}[/.-]\d\d?[/.-][^\s(){}"]+/.source;
/** Whatever is meant as a time, well written or not. */
const TIME = /\d[^\s(){}"]*|(?:today|yesterday|tomorrow)\b/.source;

/** A phrase is matched only so that nothing inside it is. */
const PHRASE_OR_TIME = new RegExp(
  `${PHRASE}|${OPERATOR}(${TIME}| +${DATE}|"(?:${TIME})"|\\((?:${TIME})\\))(${STRAY_CLOCK})?`,
  "gi",
);

const AGE = /^\d+[hdmy]$/i;
/** Gmail would read 2026 or 20260331 as seconds, in 1970, and milliseconds as the far future. */
const SECONDS = /^(?!(19|20)\d\d(\d\d){0,2}$)\d{1,10}$/;

/**
 * Gmail reads a date as midnight in California, so each becomes the instant that is meant here.
 * A time that Gmail would misread is refused, since it would match all mail or none in silence.
 */
export function withLocalDates(query: string): string {
  return query.replace(
    PHRASE_OR_TIME,
    (whole, operator?: string, value?: string, clock?: string) => {
      if (!operator || !value) return whole;
      const name = operator.toLowerCase();
      const text = value.replace(/["() ]/g, "");
      if (name.endsWith("_than")) {
        if (AGE.test(text)) return whole;
        throw invalidInput(
          `The ${name}: in query has no age that Gmail knows. Write days, months or years, as in 14d, 3m or 1y.`,
        );
      }
      if (SECONDS.test(text)) return whole;
      const date = parseTime(text) ?? parseDay(text);
      if (!date || clock) {
        throw invalidInput(
          `The ${name}: in query has no real date. Write year/month/day, as in 2026/03/31, or a time, as in 2026-03-31T09:30.`,
        );
      }
      // No mail is that old, and Gmail might take so small a number for something else.
      return date.getFullYear() <= 1970 ? whole : `${operator}:${epochSeconds(date)}`;
    },
  );
}

/** Gmail's two orders: year, month and day, or month, day and year. */
function parseDay(text: string): Date | undefined {
  const { year, month, day } =
    /^(?<year>\d{4})\D(?<month>\d\d?)\D(?<day>\d\d?)$/.exec(text)?.groups ??
    /^(?<month>\d\d?)[/-](?<day>\d\d?)[/-](?<year>\d{4})$/.exec(text)?.groups ??
    {};
  return startOfDay(Number(year), Number(month), Number(day));
}
