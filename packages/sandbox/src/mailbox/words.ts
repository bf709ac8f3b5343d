const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/**
 * Text as lower-case words with one space around each, so that `includes` finds whole words and
 * phrases. In a script without spaces each character counts as a word.
 */
export function toWords(text: string): string {
  return ` ${text.toLowerCase().replace(UNSPACED_SCRIPT, " $& ")} `.replace(
    /[^\p{L}\p{M}\p{N}]+/gu,
    " ",
  );
}
