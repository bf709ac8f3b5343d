import { LIMITS, MB } from "./limits.ts";

const OPEN_IT = "Open it in Gmail, or ask the sender for";
const SAVE_IT =
  "gmail-write's save_attachments can save the attachment for another program to open.";
const SMALLER = `${OPEN_IT} a smaller file.`;

/** Why a file has no text. Each names the cause and a next step, and quotes nothing from the file. */
export const REASONS = {
  empty: "The file is empty. Ask the sender to attach it again.",
  damaged: "The file is damaged or incomplete. Ask the sender to attach it again.",
  encrypted: `The file is encrypted. ${OPEN_IT} a copy without a password.`,
  noText: "The file has no text: it is blank or holds only pictures. Open it in Gmail.",
  noEvents: "The calendar file holds no event or task. Ask the sender to attach it again.",
  unsupported: `This kind of file is not read: it is binary, or UTF-16 without a mark, for which you can pass charset. ${SAVE_IT}`,
  signature: "The file is a digital signature or a certificate, and has no text. Read the message.",
  unknownPacking: `The archive is packed by a method other than Deflate, which is not read. ${SAVE_IT}`,
  tooManyFiles: `The file holds more than ${LIMITS.innerFiles.toLocaleString("en")} others. ${SAVE_IT}`,
  packedTooDeep: `Files are packed inside one another more than ${LIMITS.fileDepth} deep. ${SAVE_IT}`,
  fileTooLarge: `The file is larger than the limit of ${LIMITS.fileBytes / MB} MB. ${SMALLER}`,
  imageTooLarge: `The image is too large to be made smaller: the limit is ${LIMITS.megapixels.jpeg} megapixels for a JPEG, ${LIMITS.megapixels.png} for a PNG and ${LIMITS.megapixels.other} for a GIF or WebP. ${SMALLER}`,
  unpacksTooLarge: `The file unpacks to more than the limit of ${LIMITS.unpackedBytes / MB} MB. ${SMALLER}`,
  tooDeep: `The file's content is nested more than ${LIMITS.xmlDepth} levels deep. ${OPEN_IT} a PDF.`,
  outOfMemory: `The file unpacks to more than fits in the memory allowed for reading it. ${SMALLER}`,
  tooSlow: `Reading the file took longer than the limit of ${LIMITS.seconds} seconds. ${SMALLER}`,
  busy: `${LIMITS.waitingFiles} attachments are already waiting to be read. Try again when those calls end.`,
  readerFailed:
    "The document reader stopped unexpectedly. Try again; if every file fails, reinstall the server.",
} as const;

export function noSuchPage(total: number): string {
  return `The PDF ends at page ${total}. Ask for pages from 1 to ${total}.`;
}

export function notRead(format: string): string {
  return `The file's format is .${format}, which is not read. ${SAVE_IT}`;
}
