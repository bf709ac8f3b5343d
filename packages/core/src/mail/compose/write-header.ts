import { invalidInput } from "../../base/failure.ts";
import type { Address } from "../parse/addresses.ts";
import { encodedWord } from "../parse/encoded-word.ts";

/** RFC 2047 §2: the limit for a line that holds an encoded word. */
const LINE_LENGTH = 76;
/** As base64 inside an encoded word, this many bytes fit beside a header's name. */
const BYTES_PER_WORD = 39;

/** A header, folded between its words. Every header that we write comes through here. */
export function writeHeader(name: string, words: string[]): string {
  const lines: string[] = [];
  let line = `${name}:`;
  for (const [index, word] of words.entries()) {
    if (/[^ -~]/.test(word)) {
      throw invalidInput(`The ${name} header may not hold CR, LF, NUL or other such characters.`);
    }
    if (index > 0 && line.length + 1 + word.length > LINE_LENGTH) {
      lines.push(line);
      line = "";
    }
    line += ` ${word}`;
  }
  return [...lines, line].join("\r\n");
}

/** Free text as words that decode to exactly the same text. */
export function textWords(text: string): string[] {
  const words = text.split(" ");
  // Outer and doubled spaces would not survive folding, and "=?" would be decoded by the reader.
  const survives = words.every((word) => /^[!-~]{1,66}$/.test(word) && !word.includes("=?"));
  return survives ? words : encodedWords(text);
}

/** Another mailer's header. It may have a syntax of its own, so only words that need it are encoded. */
export function carriedWords(value: string): string[] {
  return value
    .split(/(?<=^| )([!-~]{1,900})(?= |$)/)
    .flatMap((piece, index) => (index % 2 === 1 ? piece : encodedWords(piece.trim())));
}

export function addressWords(addresses: Address[]): string[] {
  return addresses.flatMap(({ name, address }, index) => {
    const comma = index < addresses.length - 1 ? "," : "";
    if (!name) return [address + comma];
    return [...(isQuotable(name) ? [`"${name}"`] : encodedWords(name)), `<${address}>${comma}`];
  });
}

/** A file name as a parameter, in the numbered sections of RFC 2231 unless it is short and plain. */
export function parameterWords(name: string, value: string): string[] {
  if (isQuotable(value)) return [`${name}="${value}"`];
  return splitByBytes(value, 15).map((piece, index, { length }) => {
    const escaped = Buffer.from(piece).toString("hex").toUpperCase().replace(/../g, "%$&");
    return `${name}*${index}*=${index === 0 ? "UTF-8''" : ""}${escaped}${index < length - 1 ? ";" : ""}`;
  });
}

/** Content-Type's `name`, in encoded words: the only form of a foreign name that some Outlooks read. */
export function nameWords(filename: string): string[] {
  if (isQuotable(filename)) return [`name="${filename}"`];
  return `name="${encodedWords(filename).join(" ")}"`.split(" ");
}

function isQuotable(text: string): boolean {
  return /^[ !#-[\]-~]{1,60}$/.test(text) && !/=\?|^ | $| {2}/.test(text);
}

function encodedWords(text: string): string[] {
  return splitByBytes(text, BYTES_PER_WORD).map(encodedWord);
}

/** Pieces of at most `most` bytes, each of whole characters (RFC 2047 §5). */
function splitByBytes(text: string, most: number): string[] {
  if (/[\r\n\0]/.test(text)) throw invalidInput("A header may not hold CR, LF or NUL.");
  const pieces: string[] = [];
  let piece = "";
  for (const character of text) {
    if (Buffer.byteLength(piece + character) > most) {
      pieces.push(piece);
      piece = "";
    }
    piece += character;
  }
  return piece ? [...pieces, piece] : pieces;
}
