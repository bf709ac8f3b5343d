import { buffer } from "node:stream/consumers";
import { finished } from "node:stream/promises";
import { type MimeNode, Splitter } from "@zone-eu/mailsplit";
import libmime from "libmime";
import { decode } from "libmime/lib/charset";

export const MAX_PARTS = 20_000;
const MAX_ATTACHED_MAIL_DEPTH = 20;
const MAX_INLINE_BYTES = 1024 * 1024;
const ADDRESS_HEADER = /^(from|sender|reply-to|to|cc|bcc)$/i;
const QUOTED_OR_ENCODED = /"[^"]*"|=\?[^?]+\?[bq]\?[^?]*\?=(?:\s*=\?[^?]+\?[bq]\?[^?]*\?=)*/gi;

type Header = { name: string; value: string };

/** One node of a message's MIME tree, as Gmail sees it. */
export type Part = {
  partId: string;
  mimeType: string;
  filename: string;
  headers: Header[];
  /** The bytes that Gmail serves, with the transfer encoding undone. */
  content: Buffer;
  /** Whether `content` takes a second request. */
  detached: boolean;
  /** The words of an inline text part. */
  text?: string;
  parts: Part[];
};

export type PartOptions = {
  /** Serve inline text in its original charset instead of UTF-8. */
  keepCharset?: boolean;
  /** Serve inline text by attachment id, however small it is. */
  bodyByAttachmentId?: boolean;
};

type Branch = { node: MimeNode; chunks: Buffer[]; children: Branch[] };

export async function parseParts(raw: Buffer, options: PartOptions): Promise<Part> {
  async function toPart(branch: Branch, partId: string, mailDepth: number): Promise<Part> {
    const { node } = branch;
    const content = await decodedBody(branch);
    const holdsMail = node.rfc822 || node.contentType === "message/delivery-status";
    const opens = holdsMail && content.length > 0 && mailDepth < MAX_ATTACHED_MAIL_DEPTH;
    const parts: Part[] = [];
    for (const child of opens ? [await split(content)] : branch.children) {
      const childId = partId === "" ? `${parts.length}` : `${partId}.${parts.length}`;
      parts.push(await toPart(child, childId, opens ? mailDepth + 1 : mailDepth));
    }
    const mimeType = node.contentType || "text/plain";
    const filename = node.filename || "";
    const part = { partId, mimeType, filename, headers: headersOf(node), content, parts };
    if (!mimeType.startsWith("text/") || filename || node.disposition === "attachment") {
      return { ...part, detached: content.length > 0 };
    }

    const text = decode(content, node.charset || undefined);
    const detached = options.bodyByAttachmentId === true || content.length > MAX_INLINE_BYTES;
    // Gmail transcodes the text that it inlines, and leaves the old charset label on it.
    const transcoded = node.charset && !detached && !options.keepCharset;
    return { ...part, text, detached, content: transcoded ? Buffer.from(text) : content };
  }
  return toPart(await split(raw), "", 0);
}

/** A part and all below it, in document order. */
export function flatten(part: Part): Part[] {
  return [part, ...part.parts.flatMap(flatten)];
}

export function headerValue(part: Part, lowerCaseName: string): string {
  return part.headers
    .filter(({ name }) => name.toLowerCase() === lowerCaseName)
    .map(({ value }) => value)
    .join(", ");
}

async function split(raw: Buffer): Promise<Branch> {
  const branches = new Map<unknown, Branch>();
  const splitter = new Splitter({ ignoreEmbedded: true, maxChildNodes: MAX_PARTS });
  splitter.on("data", (chunk) => {
    if (chunk.type === "node") {
      const branch: Branch = { node: chunk, chunks: [], children: [] };
      branches.get(chunk.parentNode)?.children.push(branch);
      branches.set(chunk, branch);
    } else if (chunk.type === "body") {
      branches.get(chunk.node)?.chunks.push(chunk.value);
    }
  });
  await finished(splitter.end(raw));
  const [root] = branches.values();
  if (!root) throw new Error("The message is empty");
  return root;
}

async function decodedBody({ node, chunks }: Branch): Promise<Buffer> {
  const body = Buffer.concat(chunks);
  if (node.encoding !== "base64" && node.encoding !== "quoted-printable") return body;
  return buffer(node.getDecoder().end(body));
}

function headersOf(node: MimeNode): Header[] {
  const lines = node.headers ? node.headers.getList() : [];
  return lines
    .filter(({ key, line }) => key !== "" && line.includes(":"))
    .map(({ line }) => {
      const unfolded = Buffer.from(line, "latin1").toString().replace(/\r?\n/g, "");
      const colon = unfolded.indexOf(":");
      const name = unfolded.slice(0, colon).trim();
      const value = unfolded.slice(colon + 1).trim();
      return {
        name,
        value: ADDRESS_HEADER.test(name) ? decodeAddresses(value) : libmime.decodeWords(value),
      };
    });
}

/** A decoded name such as `Doe, Jo` needs quotes to stay one address (RFC 5322 3.2.3). */
function decodeAddresses(value: string): string {
  return value.replace(QUOTED_OR_ENCODED, (phrase) => {
    const name = libmime.decodeWords(phrase);
    if (phrase.startsWith('"') || !/[()<>[\]:;@\\,"]/.test(name)) return name;
    return `"${name.replace(/["\\]/g, "\\$&")}"`;
  });
}
