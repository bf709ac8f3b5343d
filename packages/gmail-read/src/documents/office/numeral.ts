const ROMAN_DIGITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];

/** A list item's number in the style of its first: "1", "01", "a", "A", "i" or "I". */
export function numeral(count: number, style: string): string {
  if (style === "01") return String(count).padStart(2, "0");
  if (!/^[ai]$/i.test(style) || !(count >= 1 && count < 100)) return String(count);
  const text = /i/i.test(style)
    ? `${ROMAN_TENS[Math.floor(count / 10)]}${ROMAN_DIGITS[count % 10]}`
    : String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  return style === style.toUpperCase() ? text.toUpperCase() : text;
}

/** The lines of an item with no text. A table's rows are numbered so, but a bare bullet says nothing. */
export function numberAlone(marker: string): string[] {
  return /[\p{L}\p{N}]/u.test(marker) ? [marker.trimEnd()] : [];
}
