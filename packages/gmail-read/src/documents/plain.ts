import { isUtf8 } from "node:buffer";
import { decodeText, isKnownCharset } from "@triptych-mcp/core/mail";
import type { DocumentText, Job } from "./content.ts";

const GUESSED =
  'The file is not UTF-8 and does not name its encoding, so it was read as windows-1252. If letters or currency signs look wrong, pass charset, such as "shift_jis" or "windows-1251".';
const MISFIT =
  "Some bytes do not fit the file's encoding, and read as \ufffd. Pass charset to name another.";

/** Labels that mailers put on any file, and that bytes which are not UTF-8 prove wrong. */
const DEFAULT_LABEL = /^(utf-?8|(us-)?ascii)$/i;

export type Charsets = Pick<Job, "charset" | "declaredCharset">;

/** A file's text. `ownCharset` is the one that the file names inside itself. */
export function decodeFile(
  bytes: Uint8Array,
  { charset, declaredCharset }: Charsets,
  ownCharset?: string,
): DocumentText {
  const named = [ownCharset, declaredCharset].filter((each) => each !== undefined);
  // A file knows its charset better than the program that attached it.
  const label = charset ?? named.find((each) => isKnownCharset(each) && !DEFAULT_LABEL.test(each));
  const text = decodeText(bytes, label);
  if (isUtf8(bytes)) return { text, warnings: [] };
  const hasMark = /^(fffe|feff)/.test(Buffer.from(bytes.subarray(0, 2)).toString("hex"));
  if (!label && !hasMark) return { text, warnings: [GUESSED] };
  return { text, warnings: text.includes("\ufffd") ? [MISFIT] : [] };
}

export function charsetInXml(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 200)).toString("latin1");
  return /^\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]+)/.exec(head)?.[1];
}

export function readPlain(bytes: Uint8Array, job: Job): DocumentText {
  const { text, warnings } = decodeFile(bytes, job, charsetInXml(bytes));
  // Control characters are dropped later, which must not make one number of two.
  return { text: text.replace(/(?<=\d)[^\P{Cc}\t\n\r]+(?=\d)/gu, " "), warnings };
}
