import { type Job, UnreadableError } from "./content.ts";
import { imageType } from "./images/image-type.ts";
import { LIMITS } from "./limits.ts";
import { notRead, REASONS } from "./reasons.ts";

export type Format =
  | "pdf"
  | "image"
  | "zip"
  | "gzip"
  | "mail"
  | "signed"
  | "tnef"
  | "html"
  | "calendar"
  | "vcard"
  | "plain";

const HEAD_BYTES = 1024;

const SIGNATURES: [Format, RegExp][] = [
  ["pdf", /^%PDF-/],
  ["zip", /^PK(\cC\cD|\cE\cF)/],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a signature is bytes
  ["gzip", /^\x1f\x8b\cH/],
  ["tnef", /^x\x9f>"/],
  // A sequence that opens with one of the object identifiers of PKCS #7.
  ["signed", /^0.{1,5}\cF\t\*\x86H\x86\xf7\r\cA(\cG|\t)/s],
];

const UNREAD_SIGNATURES: [name: string, RegExp][] = [
  ["rtf", /^(\xef\xbb\xbf)?\s*\{\\rtf/],
  ["heic", /^\0.{3}ftyp(hei[cxms]|hev[cx]|m[is]f1)/s],
  ["avif", /^\0.{3}ftypavi[fs]/s],
  ["tiff", /^(II\*\0|MM\0\*)/],
  ["rar", /^Rar!\cZ/],
  ["7z", /^7z\xbc\xaf/],
];

/** A stream that each kind of older Office file has. An Outlook message may hold the others. */
const OLD_OFFICE: [name: string, stream: string][] = [
  ["msg", "__substg1.0_"],
  ["ppt", "PowerPoint Document"],
  ["doc", "WordDocument"],
  ["xls", "Workbook"],
];

const LABELS: { format: Format; name: RegExp; type: RegExp }[] = [
  { format: "plain", name: /\.(txt|csv|tsv|md|json|xml|log|svg)$/, type: /^image\/svg/ },
  { format: "html", name: /\.x?html?$/, type: /^(text\/html|application\/xhtml)/ },
  { format: "calendar", name: /\.(ics|ical)$/, type: /^(text\/calendar|application\/ics)/ },
  { format: "mail", name: /\.(eml|mht|mhtml)$/, type: /^message\/(rfc822|global$)/ },
  { format: "pdf", name: /\.pdf$/, type: /^application\/pdf/ },
  {
    format: "zip",
    name: /\.((doc|xls|ppt)[xm]|od[tsp]|zip)$/,
    type: /\.(officedocument|opendocument)\.|\/zip/,
  },
  { format: "image", name: /\.(png|jpe?g|gif|webp)$/, type: /^image\/(png|jpe?g|gif|webp)/ },
];

/**
 * Names the reader for a file, or throws the reason why it has none. Senders mislabel files, so
 * the bytes count first, then the name, then the type.
 */
export function identify(file: Job): Format {
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.byteLength);
  if (bytes.length === 0) throw new UnreadableError(REASONS.empty);
  if (bytes.length > LIMITS.fileBytes) throw new UnreadableError(REASONS.fileTooLarge);
  if (imageType(bytes)) return "image";
  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  const [format] = SIGNATURES.find(([, signature]) => signature.test(head)) ?? [];
  if (format) return format;
  const [unread] = UNREAD_SIGNATURES.find(([, signature]) => signature.test(head)) ?? [];
  if (unread) throw new UnreadableError(notRead(unread));
  if (head.startsWith("\xd0\xcf\x11\xe0")) throw new UnreadableError(oldOfficeReason(bytes, file));
  return byLabel(file, head);
}

function oldOfficeReason(bytes: Buffer, { filename }: Job): string {
  const has = (stream: string): boolean => bytes.includes(Buffer.from(stream, "utf16le"));
  // Office wraps a docx or xlsx that has a password in its older container format.
  if (has("EncryptedPackage")) return REASONS.encrypted;
  const [name] =
    OLD_OFFICE.find(([extension]) => filename.toLowerCase().endsWith(`.${extension}`)) ??
    OLD_OFFICE.find(([, stream]) => has(stream)) ??
    [];
  return name ? notRead(name) : REASONS.unsupported;
}

function labelOf({ filename, mimeType }: Job): Format | undefined {
  const name = filename.trim().toLowerCase();
  const type = mimeType.trim().toLowerCase();
  // An attached mail is named after its subject, which may well end in ".pdf".
  if (type.startsWith("message/rfc822")) return "mail";
  const match =
    LABELS.find((each) => each.name.test(name)) ?? LABELS.find((each) => each.type.test(type));
  return match?.format;
}

function byLabel(file: Job, head: string): Format {
  const label = labelOf(file);
  if (label === "mail") return label;
  // PDF viewers accept stray bytes before the signature.
  if (label !== "plain" && /(^|[\s\xbf])%PDF-\d/.test(head)) return "pdf";

  const start = head.replaceAll("\0", "").replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, "");
  if (/^BEGIN:VCALENDAR/i.test(start)) return "calendar";
  if (/^BEGIN:VCARD/i.test(start)) return "vcard";
  // Many reports named ".xls" are HTML, and many named ".doc" are web archives.
  if (label !== "plain" && /^<(!doctype html|html|head|meta|style|body|table)[\s>]/i.test(start))
    return "html";
  if (label !== "plain" && /^MIME-Version:/i.test(start)) return "mail";

  if (label === "pdf" || label === "image") throw new UnreadableError(REASONS.damaged);
  const charset = file.charset ?? file.declaredCharset ?? "";
  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(head) || /^utf-?16/i.test(charset);
  if (!isUtf16 && isBinary(head)) {
    if (label === "zip") throw new UnreadableError(REASONS.damaged);
    const name = /\.(doc|xls|ppt|msg|hei[cf]|bmp)$/i.exec(file.filename)?.[1];
    throw new UnreadableError(name ? notRead(name.toLowerCase()) : REASONS.unsupported);
  }
  return label === "html" || label === "calendar" ? label : "plain";
}

/** Text has few control characters, white space and the escapes of ISO-2022 aside. */
function isBinary(head: string): boolean {
  // Some programs pad a file to the end of a block.
  const text = head.replace(/\0+$/, "");
  const controls = [...text].filter((char) => char < " " && !"\t\n\f\r\x1a\x1b".includes(char));
  return text === "" || controls.length > Math.max(1, text.length / 16);
}
