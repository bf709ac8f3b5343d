import {
  type DocumentContent,
  type DocumentFile,
  type Format,
  type Job,
  unreadable,
} from "./content.ts";
import { imageType } from "./images/image-type.ts";
import { LIMITS } from "./limits.ts";
import { REASONS } from "./reasons.ts";

const HEAD_BYTES = 1024;

type Label = Format | "otherImage";

const LABELS: { label: Label; name: RegExp; type: RegExp }[] = [
  { label: "plain", name: /\.(txt|csv|tsv|md|json|xml|log|svg)$/, type: /^image\/svg/ },
  { label: "html", name: /\.x?html?$/, type: /^(text\/html|application\/xhtml)/ },
  { label: "calendar", name: /\.(ics|ical)$/, type: /^(text\/calendar|application\/ics)/ },
  { label: "mail", name: /\.(eml|mht|mhtml)$/, type: /^message\/(rfc822|global$)/ },
  { label: "pdf", name: /\.pdf$/, type: /^application\/pdf/ },
  { label: "office", name: /\.(docx|xlsx)$/, type: /\.(wordprocessingml|spreadsheetml)\./ },
  { label: "image", name: /\.(png|jpe?g|gif|webp)$/, type: /^image\/(png|jpe?g|gif|webp)/ },
  { label: "otherImage", name: /\.(hei[cf]|tiff?|bmp|avif)$/, type: /^image\// },
];

/**
 * Names the reader for a file, or gives the answer when none is needed. Senders mislabel files,
 * so the bytes count first, then the name, then the type.
 */
export function identify(file: Job): Format | DocumentContent {
  const bytes = Buffer.from(file.bytes.buffer, file.bytes.byteOffset, file.bytes.byteLength);
  if (bytes.length === 0) return unreadable(REASONS.empty);
  if (bytes.length > LIMITS.fileBytes) return unreadable(REASONS.fileTooLarge);
  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  return bySignature(bytes, head) ?? byLabel(labelOf(file), head, file.charset);
}

function bySignature(bytes: Buffer, head: string): Format | DocumentContent | undefined {
  if (imageType(bytes)) return "image";
  if (head.startsWith("%PDF-")) return "pdf";
  if (head.startsWith("PK\x03\x04")) return "office";
  if (head.startsWith("\xd0\xcf\x11\xe0")) {
    // Office wraps a docx or xlsx that has a password in its older container format.
    const isEncrypted = bytes.includes(Buffer.from("EncryptedPackage", "utf16le"));
    return unreadable(isEncrypted ? REASONS.encrypted : REASONS.oldOffice);
  }
  return head.startsWith("{\\rtf") ? unreadable(REASONS.oldOffice) : undefined;
}

function labelOf({ filename, mimeType }: DocumentFile): Label | undefined {
  const name = filename.trim().toLowerCase();
  const type = mimeType.trim().toLowerCase();
  // An attached mail is named after its subject, which may well end in ".pdf".
  if (type.startsWith("message/rfc822")) return "mail";
  const match =
    LABELS.find((each) => each.name.test(name)) ?? LABELS.find((each) => each.type.test(type));
  return match?.label;
}

function byLabel(label: Label | undefined, head: string, charset = ""): Format | DocumentContent {
  if (label === "mail") return label;
  // PDF viewers accept stray bytes before the signature.
  if (label !== "plain" && /(^|[\s\xbf])%PDF-\d/.test(head)) return "pdf";

  const isUtf16 = /^(\xff\xfe|\xfe\xff)/.test(head) || /^utf-?16/i.test(charset);
  const start = head.replaceAll("\0", "").replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, "");
  if (/^BEGIN:VCALENDAR/i.test(start)) return "calendar";
  // Many reports named ".xls" are HTML.
  if (label !== "plain" && /^<(!doctype html|html|table)\b/i.test(start)) return "html";

  if (label === "pdf" || label === "image") return unreadable(REASONS.damaged);
  if (label === "otherImage") return unreadable(REASONS.otherImage);
  if (!isUtf16 && isBinary(head)) {
    return unreadable(label === "office" ? REASONS.damaged : REASONS.unsupported);
  }
  return label === "html" || label === "calendar" ? label : "plain";
}

/** Text has no NUL and few control characters, white space and the escapes of ISO-2022 aside. */
function isBinary(head: string): boolean {
  const controls = [...head].filter((char) => char < " " && !"\t\n\f\r\x1a\x1b".includes(char));
  return controls.includes("\0") || controls.length > head.length / 16;
}
