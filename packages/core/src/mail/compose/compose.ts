import { createHash } from "node:crypto";
import type { NoFields } from "../../base/every-field.ts";
import type { Address } from "../parse/addresses.ts";
import { trueCharset } from "../parse/charset.ts";
import type { Header } from "../parse/headers.ts";
import { base64Lines } from "./base64-lines.ts";
import type { OutgoingFile } from "./outgoing-file.ts";
import { contentIdsIn } from "./pictures.ts";
import {
  addressWords,
  carriedWords,
  nameWords,
  parameterWords,
  textWords,
  writeHeader,
} from "./write-header.ts";

export interface OutgoingMail {
  from?: Address;
  replyTo?: Address[];
  to: Address[];
  cc: Address[];
  bcc: Address[];
  subject: string;
  inReplyTo?: string;
  references?: string[];
  otherHeaders?: Header[];
  text: string;
  html?: string;
  attachments: OutgoingFile[];
}

/** A MIME part in pieces. Its base64 is in buffers, since every join of strings would copy a file again. */
type Part = (string | Buffer)[];

/** An RFC 5322 message that holds exactly these values. Gmail adds From and Message-ID. */
export function composeMail(mail: OutgoingMail, date = new Date()): Buffer {
  const { from, replyTo = [], to, cc, bcc, inReplyTo, references = [], ...content } = mail;
  const { subject, otherHeaders = [], text, html, attachments, ...others } = content;
  others satisfies NoFields;
  const optional: [string, string[]][] = [
    ["From", addressWords(from ? [from] : [])],
    ["Reply-To", addressWords(replyTo)],
    ["To", addressWords(to)],
    ["Cc", addressWords(cc)],
    ["Bcc", addressWords(bcc)],
    ["In-Reply-To", inReplyTo ? [inReplyTo] : []],
    ["References", references],
  ];
  const headers = [
    ...optional.flatMap(([name, words]) => (words.length > 0 ? writeHeader(name, words) : [])),
    ...otherHeaders.map(({ name, value }) => writeHeader(name, carriedWords(value))),
    writeHeader("Subject", textWords(subject)),
    writeHeader("Date", [date.toUTCString().replace("GMT", "+0000")]),
    "MIME-Version: 1.0",
  ];
  const pieces = [`${headers.join("\r\n")}\r\n`, ...contentOf(text, html, attachments)];
  return Buffer.concat(pieces.map((each) => (isText(each) ? Buffer.from(each, "latin1") : each)));
}

function contentOf(text: string, html: string | undefined, attachments: OutgoingFile[]): Part {
  const shown = contentIdsIn(html ?? "");
  const inline = attachments.filter(({ contentId }) => contentId && shown.has(contentId));
  const attached = attachments.filter((file) => !inline.includes(file));
  const renderings = [textPart("plain", text)];
  if (html !== undefined) {
    const pictures = inline.map((file) => filePart(file, "inline"));
    renderings.push(multipart("related", [textPart("html", html), ...pictures]));
  }
  const files = attached.map((file) => filePart(file, "attachment"));
  return multipart("mixed", [multipart("alternative", renderings), ...files]);
}

function multipart(subtype: string, parts: Part[]): Part {
  if (parts.length === 1) return parts.flat();
  const texts = parts.flat().filter(isText);
  const boundary = boundaryFor(subtype, texts);
  const headers = [
    // RFC 2387 §3.1 requires the type of the main part.
    `Content-Type: multipart/${subtype}; boundary="${boundary}"${subtype === "related" ? '; type="text/html"' : ""}`,
    ...(texts.some(isEightBit) ? ["Content-Transfer-Encoding: 8bit"] : []),
  ];
  const opened = parts.flatMap((part) => [`--${boundary}\r\n`, ...part]);
  return [`${headers.join("\r\n")}\r\n\r\n`, ...opened, `--${boundary}--\r\n`];
}

/** Only an attached mail can hold a boundary, since base64 has no "-". None holds its own hash. */
function boundaryFor(subtype: string, parts: string[]): string {
  const plain = `=_${subtype}`;
  if (!parts.some((part) => part.includes(`--${plain}`))) return plain;
  return `=_${createHash("sha256").update(parts.join("")).digest("hex").slice(0, 32)}`;
}

function isText(piece: string | Buffer): piece is string {
  return typeof piece === "string";
}

function isEightBit(content: string): boolean {
  return /[\x80-\xff]/.test(content);
}

function textPart(subtype: "plain" | "html", text: string): Part {
  const bytes = Buffer.from(text.replace(/\r\n?|\n/g, "\r\n"));
  return base64Part([`Content-Type: text/${subtype}; charset=UTF-8`], bytes);
}

function filePart(file: OutgoingFile, disposition: "inline" | "attachment"): Part {
  const mail = attachedMail(file);
  // RFC 2046 forbids base64 for these types, so what cannot go as it is goes as a plain file.
  const isOpaque = mail === undefined && /^(message|multipart)\//i.test(file.mimeType);
  const headers = [
    writeHeader("Content-Type", [
      `${isOpaque ? "application/octet-stream" : file.mimeType};`,
      ...textParameters(file),
      ...nameWords(file.filename),
    ]),
    writeHeader("Content-Disposition", [
      `${disposition};`,
      ...parameterWords("filename", file.filename),
    ]),
    ...(file.contentId ? [writeHeader("Content-ID", [`<${file.contentId}>`])] : []),
  ];
  if (mail === undefined) return base64Part(headers, file.bytes);
  const encoding = `Content-Transfer-Encoding: ${isEightBit(mail) ? "8bit" : "7bit"}`;
  return [`${[...headers, encoding].join("\r\n")}\r\n\r\n${mail}\r\n`];
}

/** A mail or a delivery report with CRLF line ends, if it can travel unencoded (RFC 2045 §2.8). */
function attachedMail({ mimeType, bytes }: OutgoingFile): string | undefined {
  if (!/^message\/(rfc822|delivery-status)$/i.test(mimeType)) return undefined;
  const source = Buffer.from(bytes).toString("latin1");
  const lines = source.replace(/^(\xef\xbb\xbf)?[\r\n]*/, "").split(/\r?\n/);
  const fits = lines.every((line) => line.length <= 998 && !/[\0\r]/.test(line));
  return fits && /^([!-9;-~]+:|From )/.test(lines[0] ?? "") ? lines.join("\r\n") : undefined;
}

/** Without a charset, text is read as ASCII (RFC 2046 §4.1.2). */
function textParameters({ mimeType, bytes, charset = "", method = "" }: OutgoingFile): string[] {
  if (!/^text\//i.test(mimeType)) return [];
  return Object.entries({ charset: trueCharset(bytes, charset.toLowerCase()), method })
    .filter(([, value]) => /^[\w.-]{1,40}$/.test(value))
    .map(([name, value]) => `${name}=${value};`);
}

function base64Part(headers: string[], bytes: Uint8Array): Part {
  const head = `${headers.join("\r\n")}\r\nContent-Transfer-Encoding: base64\r\n\r\n`;
  return [head, base64Lines(bytes)];
}
