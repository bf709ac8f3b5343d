import { Parser } from "htmlparser2";
import { checkTagDepth } from "../limits.ts";
import type { Layout } from "./text.ts";

// Drafts that Thunderbird, Apple Mail, Outlook or Yahoo saved reach the mailbox too.
const SIGNATURE =
  /(^| )(gmail_signature(_prefix)?|moz-signature|Signature|AppleMailSignature)( |$)/;
const HISTORY =
  /(^| )(gmail_quote|moz-cite-prefix|moz-forward-container|yahoo_quoted|appendonsend|divRplyFwdMsg)( |$)/;
const BLANK_END = /(<br[^<>]{0,20}>|<div[^<>]{0,20}>(<br[^<>]{0,20}>)?<\/div>|\s)$/i;

/** A place in the source, and the elements that are open there. */
interface Cut {
  at: number;
  open: { name: string; tag: string }[];
}

/** Cuts HTML where its signature and its history begin. Each piece has balanced tags. */
export function splitHtml(html: string): Layout<string> {
  const open: Cut["open"] = [];
  let signature: Cut | undefined;
  let history: Cut | undefined;
  const parser = new Parser({
    onopentag(name, { class: classes = "", id = "", type }) {
      if (history) return;
      const cut = (): Cut => ({ at: parser.startIndex, open: [...open] });
      // A blockquote of Gmail's class, alone, is the editor's Quote button, used among the words.
      if (name === "blockquote" ? type === "cite" : HISTORY.test(`${classes} ${id}`)) {
        history = cut();
        parser.pause();
      } else if (SIGNATURE.test(`${classes} ${id}`)) signature ??= cut();
      const tag = html.slice(parser.startIndex, parser.endIndex + 1);
      checkTagDepth(open.push({ name, tag }));
    },
    onclosetag: () => void open.pop(),
  });
  parser.end(html);

  const end = { at: html.length, open: [] };
  if (!signature && !history) return { words: html };
  return {
    words: between(html, { at: 0, open: [] }, signature ?? history ?? end),
    signature: signature && between(html, signature, history ?? end),
    history: history && between(html, history, end),
  };
}

function between(html: string, from: Cut, to: Cut): string {
  const reopened = from.open.filter(({ name }) => name !== "html" && name !== "body");
  const source = html.slice(from.at, to.at);
  // Elements that open just before the cut belong to the next piece alone.
  const open = [...to.open];
  let end = source.length;
  for (;;) {
    const tail = source.slice(Math.max(0, end - 80), end);
    const tag = open.at(-1)?.tag;
    const blank = BLANK_END.exec(tail)?.[0];
    if (blank) end -= blank.length;
    else if (tag && source.endsWith(tag, end)) end -= open.pop()?.tag.length ?? 0;
    else break;
  }
  const closing = open.reverse().map(({ name }) => `</${name}>`);
  return [...reopened.map(({ tag }) => tag), source.slice(0, end), ...closing].join("");
}
