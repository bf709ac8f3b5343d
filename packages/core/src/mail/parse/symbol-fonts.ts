import { codePoint } from "dingbat-to-unicode";

/** Word stores a symbol font's characters in this private-use block. */
const PRIVATE_BLOCK = 0xf000;

export function isSymbolFont(font: string): boolean {
  return /^(?:symbol|webdings|wingdings(?: [23])?)$/i.test(font);
}

/** What text shows in a font that draws other things than its letters: Symbol's `m` is `µ`. */
export function inSymbolFont(text: string, font: string): string {
  if (!isSymbolFont(font)) return text;
  return text.replace(/[!-~\xa1-\xff\uf020-\uf0ff]/g, (character) => {
    const shown = codePoint(font, character.charCodeAt(0) % PRIVATE_BLOCK)?.string ?? character;
    // Mu is nearly always a unit's prefix, which people type and search for as the micro sign.
    return shown === "\u03bc" ? "\u00b5" : shown;
  });
}
