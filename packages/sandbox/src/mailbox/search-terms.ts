import { CATEGORIES } from "./labels.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Content, StoredMessage } from "./message.ts";
import { toWords } from "./words.ts";

export type Test = (message: StoredMessage) => boolean;

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const AGE_UNITS: Record<string, number> = { h: HOUR, d: DAY, m: 30 * DAY, y: 365 * DAY };
const SIZE_UNITS: Record<string, number> = { "": 1, k: 1024, kb: 1024, m: 2 ** 20, mb: 2 ** 20 };

/** The test for one `operator:value`. A date or size that cannot be read matches nothing. */
export function termTest(operator: string, value: string, mailbox: Mailbox): Test {
  const keyword = value.toLowerCase();
  switch (operator) {
    case "from":
    case "to":
    case "cc":
    case "bcc": {
      if (operator === "from" && keyword !== "me") return sentBy(value);
      const people = keyword === "me" ? [mailbox.address, ...mailbox.aliases] : [value];
      return mentions(people, operator === "to" ? ["to", "cc", "bcc"] : [operator]);
    }
    case "subject":
    case "list":
    case "filename":
      return mentions([value], [operator]);
    case "label":
    case "in":
    case "is":
      return labelled(keyword, mailbox);
    case "category":
      if (keyword !== "primary") return labelled(`category_${keyword}`, mailbox);
      return ({ labelIds }) => !CATEGORIES.some((id) => labelIds.includes(id));
    case "has":
      return has(keyword, mailbox);
    case "rfc822msgid":
      return ({ parsed }) => parsed.messageId === value || parsed.messageId === `<${value}>`;
    case "after":
    case "newer":
      return since(instant(value));
    case "before":
    case "older":
      return until(instant(value));
    case "newer_than":
      return since(mailbox.clock.now() - quantity(keyword, AGE_UNITS));
    case "older_than":
      return until(mailbox.clock.now() - quantity(keyword, AGE_UNITS));
    case "larger":
    case "size":
      return ({ raw }) => raw.length > quantity(keyword, SIZE_UNITS);
    case "smaller":
      return ({ raw }) => raw.length < quantity(keyword, SIZE_UNITS);
    default:
      // Gmail reads an unknown operator as ordinary words.
      return mentions(
        [`${operator} ${value}`],
        ["subject", "from", "to", "cc", "filename", "body"],
      );
  }
}

/** Any part of the From header will do, so `eva@` also finds `geneva@`. */
function sentBy(text: string): Test {
  const wanted = toWords(text).trim();
  return ({ words }) => words.from.includes(wanted);
}

function mentions(phrases: string[], fields: (keyof Content["words"])[]): Test {
  const wanted = phrases.map(toWords);
  return ({ words }) => fields.some((field) => wanted.some((one) => words[field].includes(one)));
}

/** Matches by name, never by id. A hyphen may stand for a space or a slash. */
function labelled(name: string, mailbox: Mailbox): Test {
  if (name === "anywhere") return () => true;
  if (name === "read") return ({ labelIds }) => !labelIds.includes("UNREAD");
  const fold = (text: string): string => text.toLowerCase().replace(/[ /]/g, "-");
  const wanted = name === "drafts" ? "draft" : fold(name);
  const labels = mailbox.labels().filter((label) => fold(label.name) === wanted);
  return ({ labelIds }) => labels.some(({ id }) => labelIds.includes(id));
}

function has(feature: string, mailbox: Mailbox): Test {
  const userLabels = mailbox.labels().filter(({ type }) => type === "user");
  const hasUserLabel: Test = ({ labelIds }) => userLabels.some(({ id }) => labelIds.includes(id));
  if (feature === "userlabels") return hasUserLabel;
  if (feature === "nouserlabels") return (message) => !hasUserLabel(message);
  if (feature === "attachment") return ({ parsed }) => parsed.attachments.some((a) => !a.related);
  return () => false;
}

function since(time: number): Test {
  return ({ internalDate }) => internalDate >= time;
}

function until(time: number): Test {
  return ({ internalDate }) => internalDate < time;
}

function quantity(text: string, units: Record<string, number>): number {
  const [, amount, unit = ""] = /^(\d+)([a-z]{0,2})$/.exec(text) ?? [];
  return Number(amount) * (units[unit] ?? Number.NaN);
}

/** Epoch seconds, or a date (2026/03/31 or 03/31/2026), which means midnight Pacific time. */
function instant(text: string): number {
  if (/^\d+$/.test(text)) return Number(text) * 1000;
  const [first = Number.NaN, second = Number.NaN, third = Number.NaN] = text
    .split(/[/-]/)
    .map(Number);
  const [year, month, day] = first > 31 ? [first, second, third] : [third, first, second];
  const summerMidnight = Date.UTC(year, month - 1, day, 7);
  const hour = new Date(summerMidnight).toLocaleTimeString("en-GB", {
    timeZone: "America/Los_Angeles",
    hour: "2-digit",
  });
  return hour === "00" ? summerMidnight : summerMidnight + HOUR;
}
