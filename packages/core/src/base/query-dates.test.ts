import { afterEach, expect, test, vi } from "vitest";
import { withLocalDates } from "./query-dates.ts";
import { namesSpamOrTrash } from "./search-query.ts";
import { localTime } from "./time-zone.ts";

const seconds = (time) => Date.parse(time) / 1000;
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["UTC", "2026/03/01", "2026-03-01T00:00:00Z"],
  ["Asia/Kathmandu", "2026-3-1", "2026-03-01T00:00:00+05:45"],
  ["America/St_Johns", "12/31/2026", "2026-12-31T00:00:00-03:30"],
  ["Europe/Oslo", "2026/03/29", "2026-03-29T00:00:00+01:00"],
  ["Europe/Oslo", "2026/03/30", "2026-03-30T00:00:00+02:00"],
  ["Australia/Lord_Howe", "2026/10/05", "2026-10-05T00:00:00+11:00"],
  // The clocks skip midnight on the first of these days, and pass it twice on the second.
  ["America/Havana", "2026/03/08", "2026-03-08T01:00:00-04:00"],
  ["America/Havana", "2026/11/01", "2026-11-01T00:00:00-04:00"],
  ["Europe/Oslo", "2026-07-01T09:30", "2026-07-01T09:30:00+02:00"],
  ["Europe/Oslo", "2026-07-01T07:30:00Z", "2026-07-01T09:30:00+02:00"],
])("in %s, %s begins at %s", (zone, date, time) => {
  vi.stubEnv("TZ", zone);
  expect(withLocalDates(`after:${date}`)).toBe(`after:${seconds(time)}`);
  expect(localTime(new Date(time))).toBe(time);
});

test("every date operator is rewritten, wherever it stands", () => {
  vi.stubEnv("TZ", "UTC");
  const query = '(After:D -before:D) {older:D newer:D} "a"after:D';
  const instant = String(seconds("2026-03-01T00:00:00Z"));
  expect(withLocalDates(query.replaceAll("D", "2026/03/01"))).toBe(query.replaceAll("D", instant));
  expect(withLocalDates('after:"2026/03/01" before:(2026/03/01) "x"')).toBe(
    `after:${instant} before:${instant} "x"`,
  );
});

test.each([
  '"meet after:2026/03/01 please"',
  'subject:"before:2026/02/30"',
  "“see after:2026/03/01 ”",
  '"never closed after:2026/03/01',
  "hereafter:2026/03/01 re-after:2026/03/01 subject:after:2026/03/01",
  "after:0 before:86400 older_than:1Y newer_than:12h the day after: 3 calls, before:lunch",
  "after:1772323200 newer_than:2d 2026/03/01 after:1900/01/01",
])("%s is left as it is", (query) => {
  expect(withLocalDates(query)).toBe(query);
});

test.each([
  ...["2026/02/30", "31/12/2026", "01.02.2026", "1/2/26", "2026-03-01T25:00", "2026年3月1日"],
  ...["20260301", '"20260301"', "202603", "2026", "2026/03", "1772323200000", "Yesterday"],
  "2026/03/01 09:30",
])("%s is refused, and not guessed at", (date) => {
  expect(() => withLocalDates(`before:${date}`)).toThrow("year/month/day");
});

test.each(["1w", "7", "2weeks", "1.5m", "2026/03/01"])("the age %s is refused", (age) => {
  expect(() => withLocalDates(`in:inbox -older_than:${age}`)).toThrow("as in 14d");
});

test("a space before a date does not leave it to Gmail", () => {
  expect(withLocalDates("after: 2026/03/01")).toBe(withLocalDates("after:2026/03/01"));
});

test.each([
  ["in:spam", true],
  ['(from:a IN:"Trash") before:1', true],
  ["label:{inbox spam}", true],
  ["-(from:a) in:anywhere", true],
  ["-in:spam", false],
  ["-{in:spam in:trash}", false],
  ["-in:(spam OR trash)", false],
  ['"in:spam" subject:(spam) label:spam-reports trash', false],
])("%s names Spam or Trash: %s", (query, expected) => {
  expect(namesSpamOrTrash(query)).toBe(expected);
});
