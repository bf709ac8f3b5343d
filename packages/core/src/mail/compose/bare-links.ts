import { escapeHtml } from "./escape-html.ts";

/** Printable ASCII but for quotes and angle brackets, and the letters and digits of any script. */
const ADDRESS = /(?<![\w@./-])(?:https?:\/\/|www\.)[!#-;=?-_a-~\p{L}\p{M}\p{N}]+/giu;
const UNSPACED = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}]`;
/** These scripts put no space between an address and the next word. */
const NEXT_WORD = new RegExp(`(?<=[A-Za-z\\d][.,)]?)${UNSPACED}`, "u");
/** `https://bank.example@other.example` does not lead where it seems to. */
const PLAIN_HOST = /^(?:https?:\/\/|www\.(?=[^/?#]+\.))[\p{L}\p{M}\p{N}._-]+(?::\d+)?(?:[/?#]|$)/iu;
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** Text as HTML in which each web address is a link to exactly what it shows. */
export function withLinks(text: string): string {
  let html = "";
  let at = 0;
  for (const { 0: run, index } of text.matchAll(ADDRESS)) {
    const address = withoutPunctuation(run.split(NEXT_WORD, 1).join(""));
    if (!PLAIN_HOST.test(address)) continue;
    const shown = escapeHtml(address);
    const href = /^www/i.test(address) ? `http://${shown}` : shown;
    html += `${escapeHtml(text.slice(at, index))}<a href="${href}">${shown}</a>`;
    at = index + address.length;
  }
  return html + escapeHtml(text.slice(at));
}

/** The sentence's own marks: a bracket that the address did not open, and whatever ends a clause. */
function withoutPunctuation(run: string): string {
  const open: string[] = [];
  let end = 0;
  for (const [index, character] of run.split("").entries()) {
    if ("([{".includes(character)) open.push(character);
    else if (character in OPENERS && open.pop() !== OPENERS[character]) break;
    else if (!".,;:!?'*~|".includes(character)) end = index + 1;
  }
  return run.slice(0, end);
}
