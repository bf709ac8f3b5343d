import { labelledMargins, marginText } from "../margin-text.ts";
import { child, type Element, isTrue } from "../xml.ts";
import { unescapeControls } from "./strings.ts";

/** A font, a colour, a size, or one character (ECMA-376 18.3.1.39). */
const CODE = /&(?:"[^"]*"|K[\dA-F+-]{6}|\d{1,3}|.)/gis;
const MEANINGS = new Map([
  ["&&", "&"],
  ["&L", "\0"],
  ["&C", "\0"],
  ["&R", "\0"],
  ["&P", "[page]"],
  ["&N", "[pages]"],
]);
/** Excel allows 255 characters. */
const LONGEST_TEXT = 1000;

/** A sheet's printed headers and footers, where an invoice often has its bank account. */
export function marginNotes(sheet: Element): string[] {
  const margins = child(sheet, "headerFooter");
  const { differentFirst, differentOddEven } = margins?.attributes ?? {};
  const pages = ["odd", isTrue(differentFirst) && "first", isTrue(differentOddEven) && "even"];
  return ["Header", "Footer"].flatMap((kind) => {
    const texts = pages.map((page) => (page ? wordsOf(child(margins, page + kind)?.text) : ""));
    return labelledMargins(kind, texts);
  });
}

function wordsOf(coded = ""): string {
  const text = unescapeControls(coded.slice(0, LONGEST_TEXT));
  return marginText(text.replace(CODE, (code) => MEANINGS.get(code) ?? "").split("\0"));
}
