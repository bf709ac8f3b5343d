import { unescape as percentDecoded } from "node:querystring";
import { onOneLine, toBareAddress } from "./header-syntax.ts";
import { decodeHeader, type Header, headerValue } from "./headers.ts";
import { stripInvisible } from "./invisible.ts";

/** The message that a list asks for from someone who wants to leave it. */
export interface UnsubscribeMail {
  address: string;
  subject?: string;
  body?: string;
}

/** RFC 2369. A web address is preferred, since a person can open it without sending anything. */
export function unsubscribeTarget(headers: Header[]): string | undefined {
  const targets = targetsIn(headers);
  return targets.find((url) => /^https?:\/\//i.test(url)) ?? targets.find(isMailto);
}

/** The first `mailto:` that names one usable address. A stranger wrote it, so it can add no one. */
export function unsubscribeMail(headers: Header[]): UnsubscribeMail | undefined {
  return targetsIn(headers).filter(isMailto).map(parseMailto).find(Boolean);
}

/** Whitespace inside the brackets is only folding (RFC 2369 §2). Some lists leave the brackets out. */
function targetsIn(headers: Header[]): string[] {
  const header = decodeHeader(headerValue(headers, "List-Unsubscribe") ?? "");
  return header.replace(/\s/g, "").split(header.includes("<") ? /[<>]/ : /,(?=mailto:|https?:)/i);
}

function isMailto(url: string): boolean {
  return /^mailto:/i.test(url);
}

function parseMailto(url: string): UnsubscribeMail | undefined {
  const [, path = "", query = ""] = /^mailto:([^?]*)\??(.*)/i.exec(url) ?? [];
  const address = toBareAddress(percentDecoded(path));
  if (!address) return undefined;
  // Unlike a form's, this + is no space (RFC 6068 §5).
  const fields = [...new URLSearchParams(query.replaceAll("+", "%2B"))];
  const field = (wanted: string): string =>
    stripInvisible(fields.find(([name]) => name.toLowerCase() === wanted)?.[1] ?? "").text;
  return {
    address,
    subject: onOneLine(field("subject")) || undefined,
    body: field("body").replace(/\r\n?/g, "\n").trim() || undefined,
  };
}
