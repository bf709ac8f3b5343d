import {
  bodyParts,
  inlineBytes,
  type MailPart,
  mediaType,
  typeParameter,
} from "@triptych-mcp/core/mail";

const QUOTE_OPENS = "<blockquote";
const CLOSING_AT_END = /(?:<\/(?:blockquote|div|body|html)>|\s)$/;
const LONGEST_CLOSING = "</blockquote>".length;

export interface Markup {
  root: MailPart;
  part: MailPart;
  /** Its bytes, one to a character, without the tags that close it. */
  source: string;
}

/**
 * A reply quotes its parent, and with it the parent's own quote, which mail programs pass on byte
 * for byte. This gives the reply's parts up to that older history, or undefined if it differs.
 */
export function withoutKnownHistory(own: Markup, earlier: Markup): MailPart | undefined {
  const start = earlier.source.indexOf(QUOTE_OPENS);
  const history = earlier.source.slice(start);
  const isKnown = start >= 0 && own.source.endsWith(history);
  if (!isKnown || charsetOf(own) !== charsetOf(earlier)) return undefined;
  const data = Buffer.from(own.source.slice(0, -history.length), "latin1").toString("base64url");
  const shorten = (part: MailPart): MailPart =>
    part === own.part ? { ...part, data } : { ...part, parts: part.parts.map(shorten) };
  return shorten(own.root);
}

/** Only a body of one piece of HTML, with no style sheet that could show the same bytes otherwise. */
export function markupOf(root: MailPart): Markup | undefined {
  const [part, another] = bodyParts(root, "text/html");
  if (!part?.data || another || mediaType(part) !== "text/html") return undefined;
  const source = inlineBytes(part).toString("latin1");
  return /<style/i.test(source) ? undefined : { root, part, source: withoutClosingTags(source) };
}

function charsetOf({ part }: Markup): string | undefined {
  return typeParameter(part, "charset")?.toLowerCase();
}

function withoutClosingTags(html: string): string {
  for (let end = html.length; ; ) {
    const closing = CLOSING_AT_END.exec(html.slice(Math.max(0, end - LONGEST_CLOSING), end));
    if (!closing) return html.slice(0, end);
    end -= closing[0].length;
  }
}
