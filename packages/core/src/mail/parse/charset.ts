import { isUtf8 } from "node:buffer";
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";

const ESCAPE = 0x1b;

/** Names that mailers use and the Encoding Standard lacks. */
const ALIASES = new Map([
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["ms949", "euc-kr"],
  ["uhc", "euc-kr"],
  ["cp950", "big5"],
  ["cp874", "windows-874"],
  ["iso-2022-jp-2", "iso-2022-jp"],
]);

/**
 * Gmail transcodes text to UTF-8 and leaves the original charset in Content-Type, so the label
 * counts only when the bytes are not plausibly UTF-8.
 */
export function trueCharset(bytes: Uint8Array, label: string): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // These two are often valid UTF-8 by accident; escapes and zero bytes give them away.
  if (label.includes("2022") && bytes.includes(ESCAPE)) return label;
  if (label.startsWith("utf-16") && bytes.includes(0)) return label;
  return isUtf8(bytes) ? "utf-8" : label;
}

/**
 * Text from a part's bytes. A missing or unknown label reads as windows-1252, as in browsers.
 * Node's own decoder lacks most Korean syllables, and on Node 20 the euro sign.
 */
export function decodeText(bytes: Uint8Array, charset = ""): string {
  return new TextDecoder(trueCharset(bytes, encodingOf(charset) ?? "windows-1252")).decode(bytes);
}

export function isKnownCharset(charset: string): boolean {
  return encodingOf(charset) !== undefined;
}

function encodingOf(charset: string): string | undefined {
  const label = charset.trim().toLowerCase();
  const encoding = normalizeEncoding(ALIASES.get(label) ?? label);
  return encoding === null || encoding === "replacement" ? undefined : encoding;
}

/** The charset that an HTML document names near its start. */
export function charsetInHtml(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  return /charset=["']?([\w-]+)/i.exec(head)?.[1];
}
