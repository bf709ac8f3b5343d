import { decodeText } from "../parse/charset.ts";
import { type Header, headerParameter, headerValue } from "../parse/headers.ts";
import { cutPart, inlineBytes, MAX_PART_DEPTH, type MailPart } from "../parse/parts.ts";

const MAX_PARTS = 10_000;
/** Header lines and would-be delimiters, which bound the work on a mail made of nothing else. */
const MAX_STEPS = 200_000;
const MAX_PADDED_LINES = 700_000;
const EQUALS = 0x3d;
const LF = 0x0a;
const CR = 0x0d;
const BLANKS = [0x20, 0x09, CR];

type Budget = { steps: number };

/**
 * A raw message as the tree that Gmail would make of it, so that one set of rules reads both.
 * Every part's bytes are in its `data`. An attached mail stays one part.
 */
export function splitMail(raw: Uint8Array): MailPart {
  let count = 0;
  const budget = { steps: MAX_STEPS };
  function split(entity: Buffer, partId: string, depth: number, defaultType: string): MailPart {
    const { headers, body } = splitHead(entity, budget);
    const contentType = headerValue(headers, "Content-Type");
    const mimeType = contentType?.split(/[;\s]/, 1)[0]?.toLowerCase() || defaultType;
    const part: MailPart = { partId, mimeType, filename: "", headers, size: 0, parts: [] };
    const boundary = mimeType.startsWith("multipart/") && headerParameter(contentType, "boundary");
    const childType = mimeType === "multipart/digest" ? "message/rfc822" : "text/plain";
    for (const section of boundary ? sections(body, boundary, budget) : []) {
      const childId = `${partId && `${partId}.`}${part.parts.length}`;
      if (depth >= MAX_PART_DEPTH || ++count > MAX_PARTS || budget.steps < 0) {
        return { ...part, parts: [...part.parts, cutPart(childId)] };
      }
      part.parts.push(split(section, childId, depth + 1, childType));
    }
    if (part.parts.length > 0) return part;
    if (budget.steps < 0) return cutPart(partId);
    const bytes = decodeTransfer(body, headerValue(headers, "Content-Transfer-Encoding") ?? "");
    return { ...part, size: bytes.length, data: bytes.toString("base64url") };
  }
  return split(withoutPreamble(raw), "", 0, "text/plain");
}

/** A byte order mark, an empty line or an mbox line at the top would hide the headers. */
function withoutPreamble(raw: Uint8Array): Buffer {
  const bytes = Buffer.from(raw.buffer, raw.byteOffset, raw.byteLength);
  const preamble = /^(\xef\xbb\xbf)?\s*(From [^:\s].*\r?\n)?/.exec(
    bytes.toString("latin1", 0, 512),
  );
  return bytes.subarray(preamble?.[0].length);
}

/** The part of a raw message that Gmail knows by this id. To Gmail, an attached mail has one child. */
export function rawPart(raw: Uint8Array, partId: string): MailPart | undefined {
  let part: MailPart | undefined = splitMail(raw);
  for (const place of partId ? partId.split(".") : []) {
    const children: MailPart[] | undefined = part?.mimeType.startsWith("message/")
      ? [splitMail(inlineBytes(part))]
      : part?.parts;
    part = children?.[Number(place)];
  }
  return part;
}

/** The head ends at an empty line, or at once where the first line is no header. */
function splitHead(entity: Buffer, budget: Budget): { headers: Header[]; body: Buffer } {
  const headers: Header[] = [];
  let at = 0;
  while (at < entity.length && --budget.steps >= 0) {
    const end = entity.indexOf(LF, at) + 1 || entity.length;
    const line = decodeText(entity.subarray(at, end)).replace(/\r?\n$/, "");
    const [, name, value = ""] = /^([!-9;-~]+)[ \t]*:(.*)/s.exec(line) ?? [];
    const last = headers.at(-1);
    if (line !== "" && !name && !last) break;
    at = end;
    if (line === "") break;
    if (name) headers.push({ name, value });
    else if (last) last.value += line;
  }
  return { headers, body: entity.subarray(at) };
}

/** What lies between a multipart's delimiters (RFC 2046 5.1.1). The last may be missing. */
function* sections(body: Buffer, boundary: string, budget: Budget): Generator<Buffer> {
  const delimiter = Buffer.from(`--${boundary}`);
  let start: number | undefined;
  for (let at = body.indexOf(delimiter); at >= 0; at = body.indexOf(delimiter, at)) {
    if (--budget.steps < 0) break;
    const lineStart = at;
    at = body.indexOf(LF, at) + 1 || body.length;
    if (lineStart > 0 && body[lineStart - 1] !== LF) continue;
    const rest = body.toString("latin1", lineStart + delimiter.length, at).trim();
    if (rest !== "" && rest !== "--") continue;
    // The line break before a delimiter belongs to it.
    if (start) yield body.subarray(start, lineStart - (body[lineStart - 2] === CR ? 2 : 1));
    if (rest === "--") return;
    start = at;
  }
  if (start) yield body.subarray(start);
}

function decodeTransfer(body: Buffer, encoding: string): Buffer {
  if (/^quoted-printable/i.test(encoding)) return decodeQuotedPrintable(body);
  if (!/^base64/i.test(encoding)) return body;
  // Node stops at the first padding, and some mailers pad every line.
  const runs = body.toString("latin1").split(/=+/, MAX_PADDED_LINES);
  return Buffer.concat(runs.map((run) => Buffer.from(run, "base64")));
}

export function decodeQuotedPrintable(encoded: Buffer): Buffer {
  const decoded = Buffer.alloc(encoded.length);
  let length = 0;
  for (let at = 0; at < encoded.length; at++) {
    let byte = encoded[at] ?? 0;
    if (byte === EQUALS) {
      const escaped = hexDigit(encoded[at + 1]) * 16 + hexDigit(encoded[at + 2]);
      let next = at + 1;
      while (BLANKS.includes(encoded[next] ?? 0)) next++;
      if (next === encoded.length || encoded[next] === LF) {
        at = next;
        continue;
      }
      if (!Number.isNaN(escaped)) [byte, at] = [escaped, at + 2];
    }
    decoded[length++] = byte;
  }
  return decoded.subarray(0, length);
}

function hexDigit(byte = 0): number {
  return Number.parseInt(String.fromCharCode(byte), 16);
}
