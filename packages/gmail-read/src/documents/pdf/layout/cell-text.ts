import { beforeCents } from "../../cents.ts";
import type { Cell } from "./rows.ts";
import { OVERLAP, RIGHT_TO_LEFT, textOf, UNSPACED_SCRIPT, WORD_GAP, type Word } from "./words.ts";

const STRIKE = "~~";
/** Raised by custom, with no change of meaning. */
const ORDINAL_OR_SIGN = /^(st|nd|rd|th|er|re|e|ème|[oaºª]|TM|SM|[^\p{L}\p{N}]+)[.,]?$/u;

/** The dots that lead to an amount, but for the last, which may be its decimal point. */
const LEADER = /(?:\. ?){5,}(?=\.)/g;

const SPACING_ACCENTS: Record<string, string> = {
  "´": "\u0301",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030c",
  "˘": "\u0306",
};

export function cellText({ words }: Cell): string {
  const letters: string[] = [];
  for (const [at, word] of words.entries()) {
    const [last, next] = [words[at - 1], words[at + 1]];
    if (last) letters.push(joint(words[at - 2], last, word, words.slice(at + 1, at + 3)));
    if (word.isStruck && !last?.isStruck) letters.push(STRIKE);
    for (const letter of word.letters) letters.push(letter);
    if (word.isStruck && !next?.isStruck) letters.push(STRIKE);
  }
  const text = letters.join("").replace(LEADER, "..");
  return withAccents(
    RIGHT_TO_LEFT.test(text) ? withBracketsPaired(inReadingOrder(letters.filter(Boolean))) : text,
  );
}

/** What stands between two words, so that no two numbers read as one. */
function joint(before: Word | undefined, last: Word, word: Word, ahead: Word[]): string {
  const size = Math.max(last.size, word.size);
  const gap = (word.left - last.right) / size;
  const isTyped = last.spaceAfter || word.spaceBefore;
  const [left, right] = [textOf(last), textOf(word)];
  if (gap < OVERLAP || isTyped) return " ";
  if (gap < 2 * WORD_GAP && isRaised(word, last)) {
    if (isNumerator(word, ahead)) return " ";
    const cents = beforeCents({
      before: before ? `${textOf(before)} ${left}` : left,
      text: right,
      after: ahead.map(textOf).join(" "),
      followsRaisedSign:
        before !== undefined && /^\p{Sc}$/u.test(textOf(before)) && isRaised(before, last),
    });
    return cents ?? (ORDINAL_OR_SIGN.test(right) ? "" : "^");
  }
  const isFootnoteMark = /^\d+$/.test(left) && last.size < word.size && isRaised(last, word);
  if (isFootnoteMark && /^[\p{L}\p{N}]/u.test(right)) return " ";
  const isUnspaced = UNSPACED_SCRIPT.test(left.slice(-1)) && UNSPACED_SCRIPT.test(right[0] ?? "");
  if (gap >= (isUnspaced ? 0.5 : WORD_GAP)) return " ";
  if (!/\d$/.test(left) || !/^\d/.test(right) || last.isStruck !== word.isStruck) return "";
  if (word.size < 0.9 * last.size && last.baseline - word.baseline > 0.08 * size) return "_";
  return isTypedInto(before, last, word) || isTypedInto(last, word, ahead[0]) ? "" : " ";
}

/** An editor sets new digits in a gap in the old text, and draws them later. */
function isTypedInto(left: Word | undefined, word: Word, right: Word | undefined): boolean {
  if (!left || left.endOrder !== right?.order) return false;
  return word.order > right.order && Math.abs(word.size - right.size) < 0.2 * right.size;
}

/** A fraction that is built of small digits, one raised, on each side of a slash. */
function isNumerator(word: Word, [slash, below]: Word[]): boolean {
  if (!slash || !below || below.size > 1.1 * word.size) return false;
  return /^\d+ [/⁄] \d+$/.test([word, slash, below].map(textOf).join(" ")) && isRaised(word, below);
}

function isRaised(word: Word, beside: Word): boolean {
  const isAfterLowered = word.size > 1.1 * beside.size;
  return !isAfterLowered && word.baseline - beside.baseline >= 0.15 * beside.size;
}

/** TeX draws an accent as a glyph of its own, before its letter. */
function withAccents(text: string): string {
  return text.replace(/([¨ˆ˜ˇ˘]|´(?=[aeiouyAEIOUY]))(\p{L})/gu, (whole, accent, letter) => {
    const joined = `${letter}${SPACING_ACCENTS[accent]}`.normalize();
    return joined.length === 1 ? joined : whole;
  });
}

/** Hebrew and Arabic are read from the right, but the numbers and Latin words among them are not. */
function inReadingOrder(letters: string[]): string {
  const kinds = letters
    .map((letter) => {
      if (RIGHT_TO_LEFT.test(letter)) return "R";
      if (/\p{Nd}/u.test(letter)) return "9";
      if (/\p{L}/u.test(letter)) return "L";
      if (/[.,:/+\-\u066b\u066c]/.test(letter)) return ".";
      if (letter === "%") return "%";
      return /[#\p{Sc}]/u.test(letter) ? "$" : " ";
    })
    .join("");
  const backwards = (from: number, to: number): string => {
    const units = kinds.slice(from, to).matchAll(/L(?:[^R]*[L9])?|\$?9(?:\.?9)*[$%]?|./g);
    const texts = [...units].map(({ 0: unit, index }) =>
      letters.slice(from + index, from + index + unit.length).join(""),
    );
    return texts.reverse().join("");
  };
  if (kinds.split("R").length >= kinds.split("L").length) return backwards(0, kinds.length);
  const parts = [...kinds.matchAll(/R(?:[^L]*R)?|[^R]+/g)].map(({ 0: part, index }) => {
    const end = index + part.length;
    return part.startsWith("R") ? backwards(index, end) : letters.slice(index, end).join("");
  });
  return parts.join("");
}

/** Programs disagree on whether a bracket in such text is saved as it looks or as it is meant. */
function withBracketsPaired(text: string): string {
  if (!/^[^()]*\)[^()]*\(/.test(text)) return text;
  return text.replace(/[()]/g, (bracket) => (bracket === "(" ? ")" : "("));
}
