/** A raised piece of text, and what stands on each side of it. */
type Raised = { before: string; text: string; after: string; followsRaisedSign: boolean };

/** More than any amount with its sign. */
const LONGEST_PRICE = 30;

/**
 * What joins a price tag's raised cents to its whole number. Undefined where the digits could as
 * well be a power or a note's number, as in $40¹².
 */
export function beforeCents({
  before,
  text,
  after,
  followsRaisedSign,
}: Raised): string | undefined {
  const [, sign = "", whole, point] =
    /(\p{Sc} ?)?(\d(?:[\d.,]*\d)?)([.,]?)$/u.exec(before.slice(-LONGEST_PRICE)) ?? [];
  if (!whole || !/^\d\d\s?\p{Sc}?$/u.test(text)) return undefined;
  const hasSignAfter = /^\d\d\s?\p{Sc}(?!\s?\d)/u.test(text + after);
  if (point) return sign || followsRaisedSign || hasSignAfter ? "" : undefined;
  if (!followsRaisedSign && !hasSignAfter) return undefined;
  return whole.includes(".") ? "," : ".";
}
