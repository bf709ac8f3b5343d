import { charsetInHtml, decodeText } from "./charset.ts";
import { decodeHeader, type Header, headerParameter, headerValue } from "./headers.ts";

/** A node of the MIME tree, as Gmail splits it. */
export interface MailPart {
  partId: string;
  mimeType: string;
  filename: string;
  headers: Header[];
  size: number;
  /** Base64url. Absent when the bytes are served by `attachmentId`. */
  data?: string;
  attachmentId?: string;
  parts: MailPart[];
  /** Set on the stand-in for parts that were dropped at a limit. */
  isCut?: true;
}

export const MAX_PART_DEPTH = 100;

/** It counts as a file, so that whatever copies a message stops at what it cannot copy. */
export function cutPart(partId: string): MailPart {
  const labels = { partId, mimeType: "application/octet-stream", filename: "nested-too-deep" };
  return { ...labels, headers: [], size: 0, parts: [], isCut: true };
}

export interface Attachment {
  partId: string;
  /** Generated when the sender gave none. */
  filename: string;
  mimeType: string;
  size: number;
  /** Without its angle brackets. */
  contentId?: string;
  part: MailPart;
}

export type LoadPart = (part: MailPart) => Promise<Uint8Array>;

const EXTENSIONS = new Map([
  ["application/ics", "ics"],
  ["application/pgp-signature", "asc"],
  ["application/pkcs7-signature", "p7s"],
  ["image/jpeg", "jpg"],
  ["message/delivery-status", "txt"],
  ["message/rfc822", "eml"],
  ["text/calendar", "ics"],
  ["text/plain", "txt"],
  ["text/rfc822-headers", "txt"],
]);

/** In lower case. A multipart that could not be split is text, as is a part with no type. */
export function mediaType(part: MailPart): string {
  const type = part.mimeType.toLowerCase().split(";", 1)[0]?.trim() ?? "";
  const isUnsplit = type.startsWith("multipart/") && part.parts.length === 0;
  return isUnsplit || !type.includes("/") ? "text/plain" : type;
}

/** A parameter of the part's Content-Type, such as its charset. */
export function typeParameter(part: MailPart, name: string): string | undefined {
  return headerParameter(headerValue(part.headers, "Content-Type"), name);
}

/** Whether the part is a container. An attached mail has child parts too, but is one file. */
export function isMultipart(part: MailPart): boolean {
  return mediaType(part).startsWith("multipart/");
}

export function isMarkedAttachment(part: MailPart): boolean {
  return /^attachment/i.test(headerValue(part.headers, "Content-Disposition") ?? "");
}

function givenName(part: MailPart): string | undefined {
  return (
    decodeHeader(part.filename).trim() ||
    headerParameter(headerValue(part.headers, "Content-Disposition"), "filename") ||
    typeParameter(part, "name")
  );
}

/** Whether the sender meant the part as a file rather than as text to show. */
export function isFile(part: MailPart): boolean {
  return isMarkedAttachment(part) || Boolean(givenName(part));
}

export function isPlainOrHtml(part: MailPart): boolean {
  return ["text/plain", "text/html"].includes(mediaType(part));
}

function contentIdOf(part: MailPart): string | undefined {
  return headerValue(part.headers, "Content-ID")?.replace(/^<|>$/g, "");
}

/** The children of a `multipart/related` that are there for its main part to use (RFC 2387). */
export function resourcesOf(parent: MailPart): Set<MailPart> {
  if (mediaType(parent) !== "multipart/related") return new Set();
  const start = typeParameter(parent, "start");
  const main =
    parent.parts.find((part) => start === `<${contentIdOf(part)}>`) ??
    parent.parts.find((part) => isMultipart(part) || isPlainOrHtml(part));
  return new Set(
    parent.parts.filter((part) => part !== main && !isMultipart(part) && contentIdOf(part)),
  );
}

function isInvitation(part: MailPart): boolean {
  return ["text/calendar", "application/ics"].includes(mediaType(part));
}

/** Gmail gives a part that it has split the size 0. Its children's come close. */
function sizeOf({ size, parts }: MailPart): number {
  return size || parts.reduce((sum, child) => sum + sizeOf(child), 0);
}

function toAttachment(part: MailPart): Attachment {
  const mimeType = mediaType(part);
  const extension = EXTENSIONS.get(mimeType) ?? /\/([a-z\d]{2,4})$/.exec(mimeType)?.[1] ?? "bin";
  // Gmail's id for a message's only part is empty, which a client would take for no argument.
  const partId = part.partId || "0";
  const filename = givenName(part) || `attachment-${partId}.${extension}`;
  const contentId = contentIdOf(part);
  const attachment = { partId, filename, mimeType, size: sizeOf(part), part };
  return contentId ? { ...attachment, contentId } : attachment;
}

/** Every part that is not the body or another rendering of it, in the order of the message. */
export function listAttachments(root: MailPart): Attachment[] {
  const found: { part: MailPart; isAlternative: boolean }[] = [];
  function visit(part: MailPart, isAlternative: boolean): void {
    if (isMultipart(part)) {
      const holdsAlternatives = mediaType(part) === "multipart/alternative";
      const resources = resourcesOf(part);
      for (const child of part.parts) {
        if (resources.has(child)) found.push({ part: child, isAlternative: false });
        else visit(child, holdsAlternatives);
      }
      return;
    }
    const isRendering = isAlternative && mediaType(part).startsWith("text/") && !isInvitation(part);
    if (isFile(part) || !(isPlainOrHtml(part) || isRendering)) found.push({ part, isAlternative });
  }
  visit(root, false);
  // Calendars send an invitation twice: as an alternative of the body, and as a file.
  const hasInvitationFile = found.some((each) => !each.isAlternative && isInvitation(each.part));
  return found
    .filter(
      ({ part, isAlternative }) => !(hasInvitationFile && isAlternative && isInvitation(part)),
    )
    .map(({ part }) => toAttachment(part));
}

/** Also finds a part that Gmail has split out of a bounce or an attached mail. */
export function findAttachment(root: MailPart, partId: string): Attachment | undefined {
  const listed = listAttachments(root);
  const found = listed.find((each) => each.partId === partId);
  if (found) return found;
  const inner = listed.flatMap(({ part }) => part.parts.flatMap(withDescendants));
  const part = inner.find((each) => each.partId === partId && !isMultipart(each));
  return part && toAttachment(part);
}

function withDescendants(part: MailPart): MailPart[] {
  return [part, ...part.parts.flatMap(withDescendants)];
}

/** Whether some of the message was dropped, because it nests too deep. */
export function hasCutPart(part: MailPart): boolean {
  return part.isCut === true || part.parts.some(hasCutPart);
}

/** The bytes that came with a part, which are none if Gmail stores them apart. */
export function inlineBytes({ data = "" }: MailPart): Buffer {
  return Buffer.from(data, "base64url");
}

/** A part's text, decoded by its charset. */
export async function partText(part: MailPart, load: LoadPart): Promise<string> {
  const bytes = await load(part);
  const charset = typeParameter(part, "charset");
  const isHtml = mediaType(part) === "text/html";
  return decodeText(bytes, charset ?? (isHtml ? charsetInHtml(bytes) : undefined));
}
