import { convert } from "html-to-text";
import type { Mailbox } from "../mailbox/mailbox.ts";
import { addressesIn, type StoredMessage } from "../mailbox/message.ts";
import type { Part } from "../mailbox/parts.ts";
import { newAttachmentId } from "../rest/shapes.ts";
import { ToolError } from "./errors.ts";

export const THREAD_FORMATS = ["METADATA_ONLY", "MINIMAL", "PLAIN_TEXT", "FULL_CONTENT"] as const;
export const MESSAGE_FORMATS = [...THREAD_FORMATS, "RAW"] as const;
type Format = (typeof MESSAGE_FORMATS)[number];

export function viewUrl({ threadId, draftId }: StoredMessage, { address }: Mailbox): string {
  return `https://mail.google.com/mail/?authuser=${address}#${draftId ? "drafts" : "all"}/${threadId}`;
}

export function senderOf({ parsed }: StoredMessage): string {
  return addressesIn(parsed.from)[0] ?? "";
}

/** The plain part, or else the HTML as text. Nothing says that Google drops hidden text. */
export function plainTextOf({ parsed }: StoredMessage): string {
  if (parsed.text || !parsed.html) return parsed.text ?? "";
  return convert(parsed.html, { wordwrap: false, limits: { maxDepth: 500 } });
}

/** The files of a part. An attached mail is one file. */
export function filesIn(part: Part): Part[] {
  const isFile = part.filename !== "" || (part.detached && part.text === undefined);
  return isFile ? [part] : part.parts.flatMap(filesIn);
}

export function messageView(message: StoredMessage, format: Format, mailbox: Mailbox): object {
  const { from, to, cc, bcc } = message.parsed;
  const listsFiles = format === "PLAIN_TEXT" || format === "FULL_CONTENT";
  const attachments = (listsFiles ? filesIn(message.root) : []).map((part) => ({
    id: newAttachmentId(message.id, part.partId),
    filename: part.filename,
    mimeType: part.mimeType,
    partId: part.partId,
  }));
  return {
    id: message.id,
    ...commonFields(message, mailbox),
    addressDisplayNames: [from, to, cc, bcc]
      .flat()
      .flatMap((header) => header?.value ?? [])
      .filter(({ name, address }) => name && address)
      .map(({ name, address }) => ({ displayName: name, emailAddress: address })),
    historyId: String(message.historyId),
    internalDate: String(message.internalDate),
    sizeEstimate: message.raw.length,
    ...contentFields(message, format),
    attachmentIds: attachments.map(({ id }) => id),
    attachments,
  };
}

/** Unlike a message, a draft never lists its attachments. */
export function draftView(message: StoredMessage, format: Format, mailbox: Mailbox): object {
  return {
    id: message.draftId,
    messageId: message.id,
    ...commonFields(message, mailbox),
    ...contentFields(message, format),
  };
}

function commonFields(message: StoredMessage, mailbox: Mailbox): object {
  return {
    threadId: message.threadId,
    sender: senderOf(message),
    toRecipients: addressesIn(message.parsed.to),
    ccRecipients: addressesIn(message.parsed.cc),
    bccRecipients: addressesIn(message.parsed.bcc),
    date: new Date(message.internalDate).toISOString().replace(/\.\d+/, ""),
    labelIds: message.labelIds,
    viewUrl: viewUrl(message, mailbox),
  };
}

function contentFields(message: StoredMessage, format: Format): object {
  if (format === "METADATA_ONLY") return {};
  if (format === "RAW") {
    if (filesIn(message.root).length === 0) return { raw: message.raw.toString("base64url") };
    throw new ToolError("RAW is not available for a message with attachments.");
  }
  return {
    subject: message.parsed.subject,
    snippet: message.snippet,
    ...(format !== "MINIMAL" && { plaintextBody: plainTextOf(message) }),
    ...(format === "FULL_CONTENT" && { htmlBody: message.parsed.html || "" }),
  };
}
