import { randomBytes } from "node:crypto";
import { escapeHtml } from "../html.ts";
import type { StoredMessage } from "../mailbox/message.ts";
import { flatten, type Part } from "../mailbox/parts.ts";
import { GoogleError } from "../net/google-error.ts";

const ATTACHMENT_ID_BYTES = 450;
const ATTACHMENT_NONCE_BYTES = 12;

/** Gmail leaves out the key of an empty list. */
export function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

export function formatOf(query: URLSearchParams): string {
  const format = (query.get("format") ?? "full").toLowerCase();
  if (["minimal", "metadata", "full", "raw"].includes(format)) return format;
  throw new GoogleError(400, "Invalid value at 'format'");
}

/** All that a change answers with. */
export function toReference({ id, threadId, labelIds }: StoredMessage): object {
  return { id, threadId, labelIds: unlessEmpty(labelIds) };
}

export function toMessage(message: StoredMessage, query: URLSearchParams): object {
  const minimal = {
    ...toReference(message),
    snippet: escapeHtml(message.snippet),
    sizeEstimate: message.raw.length,
    historyId: String(message.historyId),
    internalDate: String(message.internalDate),
  };
  switch (formatOf(query)) {
    case "full":
      return { ...minimal, payload: toPayload(message.root, message.id) };
    case "metadata":
      return { ...minimal, payload: toMetadata(message.root, query.getAll("metadataHeaders")) };
    case "raw":
      return { ...minimal, raw: toBase64Url(message.raw) };
    default:
      return minimal;
  }
}

export function toAttachment(message: StoredMessage, attachmentId: string): object {
  const bytes = Buffer.from(attachmentId, "base64url");
  const [messageId, partId] = bytes.toString("latin1", ATTACHMENT_NONCE_BYTES).split(":");
  const part = flatten(message.root).find((candidate) => candidate.partId === partId);
  if (bytes.length !== ATTACHMENT_ID_BYTES || messageId !== message.id || !part) {
    throw new GoogleError(400, "Invalid attachment token");
  }
  return { size: part.content.length, data: toBase64Url(part.content) };
}

function toMetadata({ mimeType, headers }: Part, names: string[]): object {
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  const kept = headers.filter(({ name }) => wanted.size === 0 || wanted.has(name.toLowerCase()));
  return { mimeType, headers: unlessEmpty(kept) };
}

function toBody(
  { partId, mimeType, filename, content, detached, parts }: Part,
  messageId: string,
): object {
  // A delivery report, and an attached mail with no name, are served only as their children.
  const isSplit =
    mimeType === "message/delivery-status" || (mimeType === "message/rfc822" && !filename);
  if (isSplit && parts.length > 0) return { size: 0 };
  const size = content.length;
  return detached
    ? { attachmentId: newAttachmentId(messageId, partId), size }
    : { size, data: toBase64Url(content) || undefined };
}

function toPayload(part: Part, messageId: string): object {
  return {
    partId: part.partId,
    mimeType: part.mimeType,
    filename: part.filename,
    headers: unlessEmpty(part.headers),
    body: toBody(part, messageId),
    parts: unlessEmpty(part.parts.map((child) => toPayload(child, messageId))),
  };
}

/** Long and different on every fetch, as Gmail's are. The part's address is hidden in the noise. */
export function newAttachmentId(messageId: string, partId: string): string {
  const bytes = randomBytes(ATTACHMENT_ID_BYTES);
  bytes.write(`${messageId}:${partId}:`, ATTACHMENT_NONCE_BYTES);
  return bytes.toString("base64url");
}

/** Google keeps the padding, which Node's `base64url` drops. */
function toBase64Url(bytes: Buffer): string {
  return bytes.toString("base64url") + "=".repeat((3 - (bytes.length % 3)) % 3);
}
