import { stripInvisible } from "../mail/parse/invisible.ts";

/** File systems take 255 bytes, which leaves room for a number. */
const MAX_NAME_BYTES = 200;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** A sender's name for a file as one that Linux, macOS and Windows all take. A safe name is kept. */
export function safeFileName(given: string): string {
  const cleaned = stripInvisible(given.slice(0, 2000).toWellFormed())
    .text.normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}/\\:*?"<>|]/gu, "_");
  const [stem, extension] = splitName(cleaned.replace(/[. ]+$/, ""));
  const kept = [...stem.replace(/^[. ]+/, "")].slice(0, MAX_NAME_BYTES);
  while (Buffer.byteLength(kept.join("") + extension) >= MAX_NAME_BYTES) kept.pop();
  const name = ((kept.join("") || "attachment") + extension).replace(/[. ]+$/, "");
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name;
}

/** The name to try when `name` is taken: `scan (2).pdf` for 2. */
export function numberedName(name: string, number: number): string {
  const [stem, extension] = splitName(name);
  return `${stem} (${number})${extension}`;
}

/** The number that `numberedName` gave to `original` to make this name, or 0. */
export function numberOf(name: string, original: string): number {
  const number = Number(/ \((\d+)\)$/.exec(splitName(name)[0])?.[1]);
  return name === numberedName(original, number) ? number : 0;
}

function splitName(name: string): [stem: string, extension: string] {
  const extension = /(?<=.)(\.tar)?\.[\p{L}\p{N}]{1,10}$/u.exec(name)?.[0] ?? "";
  return [name.slice(0, name.length - extension.length), extension];
}
