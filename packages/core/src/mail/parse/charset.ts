import { isUtf8 } from "node:buffer";

const ESCAPE = 0x1b;

/** Names that mailers use and the Encoding Standard lacks. */
const ALIASES = new Map([
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
  ["cp874", "windows-874"],
  ["iso-2022-jp-2", "iso-2022-jp"],
]);

type DecoderClass = new (label: string) => Pick<InstanceType<typeof TextDecoder>, "decode">;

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

/** Text from a part's bytes. A missing or unknown label reads as windows-1252, as in browsers. */
export function decodeText(
  bytes: Uint8Array,
  charset = "",
  Decoder: DecoderClass = TextDecoder,
): string {
  const label = charset.trim().toLowerCase();
  let decoder: InstanceType<DecoderClass>;
  try {
    decoder = new Decoder(trueCharset(bytes, ALIASES.get(label) ?? label));
  } catch {
    decoder = new Decoder("windows-1252");
  }
  // Streaming avoids Node 20's fast path, which reads windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The same with full tables, too big to load at start-up. Node's lack most Korean syllables. */
export async function decodeInFull(bytes: Uint8Array, charset?: string): Promise<string> {
  if (isUtf8(bytes)) return decodeText(bytes, charset);
  const { TextDecoder } = await import("@exodus/bytes/encoding.js");
  return decodeText(bytes, charset, TextDecoder);
}

/** The charset that an HTML document names near its start. */
export function charsetInHtml(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  return /charset=["']?([\w-]+)/i.exec(head)?.[1];
}
