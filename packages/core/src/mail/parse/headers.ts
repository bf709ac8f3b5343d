import { decodeText } from "./charset.ts";

export interface Header {
  name: string;
  value: string;
}

/** Every header of that name in any letter case, unfolded but not decoded. */
export function headerValues(headers: readonly Header[], name: string): string[] {
  const wanted = name.toLowerCase();
  return headers
    .filter(
      (header) => header.name.length === wanted.length && header.name.toLowerCase() === wanted,
    )
    .map((header) => header.value.replace(/\r?\n(?=[ \t])/g, "").trim());
}

export function headerValue(headers: readonly Header[], name: string): string | undefined {
  return headerValues(headers, name)[0];
}

const WORD = String.raw`=\?([^?\s]+)\?([bq])\?([^?]*)\?=`;
const ENCODED_WORD = new RegExp(WORD, "gi");

/** A run of RFC 2047 encoded words. The whitespace between them is not part of the text. */
export const ENCODED_WORDS = new RegExp(String.raw`${WORD}(?:\s*${WORD}){0,1000}`, "gi");

function unescapeBytes(text: string, escapes: RegExp): Buffer {
  const binary = Buffer.from(text).toString("latin1");
  const byte = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return Buffer.from(binary.replace(escapes, byte), "latin1");
}

function decodeRun(run: string): string {
  const groups: { charset: string; chunks: Buffer[] }[] = [];
  for (const [, label = "", encoding = "", text = ""] of run.matchAll(ENCODED_WORD)) {
    const charset = label.replace(/\*.*/, "").toLowerCase();
    const bytes =
      encoding.toLowerCase() === "b"
        ? Buffer.from(text, "base64")
        : unescapeBytes(text.replaceAll("_", " "), /=([\da-f]{2})/gi);
    // Mailers split characters over words, so bytes are joined first. An ISO-2022 word that
    // opens with an escape stands alone: two escapes in a row are a decoding error.
    const last = groups.at(-1);
    if (last?.charset === charset && bytes[0] !== 0x1b) last.chunks.push(bytes);
    else groups.push({ charset, chunks: [bytes] });
  }
  return groups.map(({ charset, chunks }) => decodeText(Buffer.concat(chunks), charset)).join("");
}

/** Decodes the encoded words that Gmail left in a header. */
export function decodeHeader(value: string): string {
  return value.replace(ENCODED_WORDS, decodeRun);
}

export function subjectIn(headers: Header[]): string {
  return decodeHeader(headerValue(headers, "Subject") ?? "");
}

// An unquoted value runs to the next semicolon, since mailers leave names with spaces unquoted.
const PARAMETER = /;\s*([^\s=;*]+)(?:\*(\d+))?(\*)?\s*=\s*(?:"((?:[^"\\]|\\.)*)"?|([^;]*))/gs;

interface Section {
  index: number;
  escaped: boolean;
  text: string;
}

/** RFC 2231: a value in numbered sections, the first of which may name a charset and language. */
function joinSections(sections: Section[]): string {
  let charset: string | undefined;
  const chunks = sections
    .sort((a, b) => a.index - b.index)
    .map(({ escaped, text }, position) => {
      if (!escaped) return Buffer.from(text);
      const prefix = position === 0 ? /^([^']*)'[^']*'/.exec(text) : null;
      charset ??= prefix?.[1];
      return unescapeBytes(text.slice(prefix?.[0].length), /%([\da-f]{2})/gi);
    });
  return decodeText(Buffer.concat(chunks), charset);
}

/** A decoded parameter of a header such as Content-Type. */
export function headerParameter(value: string | undefined, name: string): string | undefined {
  const wanted = name.toLowerCase();
  if (!value?.toLowerCase().includes(wanted)) return undefined;
  const sections: Section[] = [];
  let simple: string | undefined;
  for (const [, key, index, star, quoted, bare = ""] of value.matchAll(PARAMETER)) {
    if (key?.toLowerCase() !== wanted) continue;
    const text = quoted?.replace(/\\(["\\])/g, "$1") ?? bare.trim();
    if (index === undefined && star === undefined) simple ??= text;
    else sections.push({ index: Number(index ?? 0), escaped: star !== undefined, text });
  }
  const found = sections.length > 0 ? joinSections(sections) : simple;
  return found === undefined ? undefined : decodeHeader(found);
}
