import { inflateRawSync } from "node:zlib";

const DICTIONARY_BYTES = 400;
/** Past this much unpacked, the rest of the file is taken on trust. */
const MOST_BYTES_CHECKED = 30_000_000;
const ZLIB_HEADER_BYTES = 2;

/**
 * Whether a packed part of the file will not unpack. PDFium reads such a part as far as it goes and
 * says nothing, so a page would lose its end in silence.
 */
export function hasBrokenStream(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.includes("/Encrypt")) return false;
  let room = MOST_BYTES_CHECKED;
  let from = 0;
  while (room > 0) {
    const keyword = file.indexOf("stream", from);
    const end = file.indexOf("endstream", keyword + 1);
    if (keyword < 0 || end < 0) return false;
    const before = file.toString("latin1", Math.max(from, keyword - DICTIONARY_BYTES), keyword);
    const lineEnd = /^ *\r?\n?/.exec(file.toString("latin1", keyword + 6, keyword + 10))?.[0] ?? "";
    const packed = file.subarray(keyword + 6 + lineEnd.length + ZLIB_HEADER_BYTES, end);
    from = end + "endstream".length;
    if (!isPackedContent(before.slice(before.lastIndexOf(" obj") + 1)) || packed.length < 4)
      continue;
    try {
      room -= inflateRawSync(packed, { maxOutputLength: room }).length + DICTIONARY_BYTES;
    } catch (error) {
      return !(error instanceof RangeError);
    }
  }
  return false;
}

/** Pictures, fonts and profiles are large, and hold none of the words. */
function isPackedContent(dictionary: string): boolean {
  const isDeflated = /\/Filter\s*\[?\s*\/FlateDecode/.test(dictionary) && />>\s*$/.test(dictionary);
  return isDeflated && !/\/(Width|Length1|N|Subtype(?!\s*\/Form))\b/.test(dictionary);
}
