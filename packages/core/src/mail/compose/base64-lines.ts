/** They make 76 characters, the most that RFC 2045 §6.8 allows in a line. */
const BYTES_PER_LINE = 57;
const BYTES_AT_ONCE = BYTES_PER_LINE * 1000;

/** Base64 in lines that end in CRLF. It goes a piece at a time, so that no large string is made. */
export function base64Lines(bytes: Uint8Array): Buffer {
  const source = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const lineCount = Math.max(1, Math.ceil(source.length / BYTES_PER_LINE));
  const encoded = Buffer.alloc(Math.ceil(source.length / 3) * 4 + lineCount * 2, "\r\n");
  for (let from = 0, to = 0; from < source.length; from += BYTES_AT_ONCE) {
    const piece = source.toString("base64", from, from + BYTES_AT_ONCE);
    to += encoded.write(piece.replace(/.{1,76}/g, "$&\r\n"), to, "latin1");
  }
  return encoded;
}
