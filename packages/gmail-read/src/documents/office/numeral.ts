const ROMAN_DIGITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const ROMAN_TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"];
/** Russian lists pass over ё, й, ъ and ь. */
const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщыэюя"];

/** A list item's number in the style of its first: "1", "01", or "i" or an alphabet's first letter in either case. */
export function numeral(count: number, style: string): string {
  if (style === "01") return String(count).padStart(2, "0");
  const alphabet = ALPHABETS.find(([first]) => first === style.toLowerCase());
  if (!(alphabet || /^i$/i.test(style)) || !(count >= 1 && count < 100)) return String(count);
  const text = alphabet
    ? alphabet.charAt((count - 1) % alphabet.length).repeat(Math.ceil(count / alphabet.length))
    : `${ROMAN_TENS[Math.floor(count / 10)]}${ROMAN_DIGITS[count % 10]}`;
  return style === style.toUpperCase() ? text.toUpperCase() : text;
}

/** The lines of an item with no text. A table's rows are numbered so, but a bare bullet says nothing. */
export function numberAlone(marker: string): string[] {
  return /[\p{L}\p{N}]/u.test(marker) ? [marker.trimEnd()] : [];
}
