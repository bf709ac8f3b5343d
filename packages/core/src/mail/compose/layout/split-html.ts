import { Parser } from "htmlparser2";
import { checkTagDepth } from "../limits.ts";
import type { Layout } from "./text.ts";

// Drafts that Thunderbird, Apple Mail, Outlook or Yahoo saved reach the mailbox too.
const SIGNATURE =
  /(^| )(gmail_signature(_prefix)?|moz-signature|Signature|AppleMailSignature)( |$)/;
const HISTORY = /(^| )(gmail_quote|moz-cite-prefix|moz-forward-container|yahoo_quoted)( |$)/;
/** Outlook marks only where its history begins: by name, or by the rule above the header block. */
const OUTLOOK_HISTORY = /(^| )(appendonsend|divRplyFwdMsg)( |$)|border-top:solid #(E1E1E1|B5C4DF) /;
/** A signature's mark or a rule, which may stand bare before the element that it belongs to. */
const LEAD_IN = /((?<=>)--( |&nbsp;)?<br>|<hr[^<>]*>)\s*$/;
const BLANK_END = /(<br[^<>]{0,20}>|<div[^<>]{0,20}>(<br[^<>]{0,20}>)?<\/div>|\s)$/i;

/** A place in the source, and the elements that are open there. */
interface Cut {
  at: number;
  open: { name: string; tag: string; isHistory: boolean }[];
}

/** Cuts HTML where its signature and its history begin. Each piece has balanced tags. */
export function splitHtml(html: string): Layout<string> {
  const { signature, history } = findCuts(html);
  if (!signature && !history) return { words: html };
  const end = { at: html.length, open: [] };
  const upToNext = (from: Cut): string => {
    const next = [signature, history].flatMap((cut) => (cut && cut !== from ? cut : []));
    const [to = end] = next.filter(({ at }) => at >= from.at).sort((a, b) => a.at - b.at);
    return between(html, from, to);
  };
  return {
    words: upToNext({ at: 0, open: [] }),
    signature: signature && upToNext(signature),
    history: history && upToNext(history),
    signsLast: (signature && history && history.at < signature.at) || undefined,
  };
}

function findCuts(html: string): { signature?: Cut; history?: Cut } {
  const open: Cut["open"] = [];
  let signature: Cut | undefined;
  let history: Cut | undefined;
  let isDone = false;
  function cutHere(): Cut {
    const before = html.slice(Math.max(0, parser.startIndex - 200), parser.startIndex);
    return { at: parser.startIndex - (LEAD_IN.exec(before)?.[0].length ?? 0), open: [...open] };
  }
  const parser = new Parser({
    onopentag(name, attributes) {
      if (isDone) return;
      const { class: classes = "", id = "", style = "", type } = attributes;
      const names = `${classes} ${id} ${attributes["data-smartmail"] ?? ""}`;
      const isOutlooks = !history && OUTLOOK_HISTORY.test(`${names} ${style}`);
      // A blockquote of Gmail's class, alone, is the editor's Quote button, used among the words.
      const isHistory = name === "blockquote" ? type === "cite" : HISTORY.test(names);
      if (isHistory || isOutlooks) history ??= cutHere();
      else if (!signature && SIGNATURE.test(names) && !open.some((each) => each.isHistory)) {
        signature = cutHere();
      }
      isDone = isOutlooks || Boolean(signature && history);
      if (isDone) parser.pause();
      const tag = html.slice(parser.startIndex, parser.endIndex + 1);
      checkTagDepth(open.push({ name, tag, isHistory }));
    },
    onclosetag: () => void open.pop(),
  });
  parser.end(html);
  return { signature, history };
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
