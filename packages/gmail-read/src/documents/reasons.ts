import { LIMITS, MB } from "./limits.ts";

const OPEN_IT = "Open it in Gmail, or ask the sender for";
const SMALLER = `${OPEN_IT} a smaller file.`;

/** Why a file has no text. Each names the cause and a next step, and quotes nothing from the file. */
export const REASONS = {
  empty: "The file is empty. Ask the sender to attach it again.",
  damaged: "The file is damaged or incomplete. Ask the sender to attach it again.",
  encrypted: `The file is encrypted. ${OPEN_IT} a copy without a password.`,
  noText: "The file has no text: it is blank or holds only pictures. Open it in Gmail.",
  noEvents: "The calendar file holds no event or task. Ask the sender to attach it again.",
  oldOffice: `Older Office formats (doc, xls, ppt, msg) and RTF are not supported. ${OPEN_IT} a PDF, docx or xlsx.`,
  archive: `Archives, slides and OpenDocument files are not supported. ${OPEN_IT} a PDF, docx or xlsx.`,
  otherImage: `Only PNG, JPEG, GIF and WebP images are supported. ${OPEN_IT} one of those.`,
  unsupported: `This kind of file is not supported: it is binary, or text in an unmarked encoding. ${OPEN_IT} a PDF, docx, xlsx or UTF-8 text.`,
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
