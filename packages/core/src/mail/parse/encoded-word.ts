/** Text as one encoded word of RFC 2047, whatever its length. */
export function encodedWord(text: string): string {
  return `=?UTF-8?B?${Buffer.from(text).toString("base64")}?=`;
}
