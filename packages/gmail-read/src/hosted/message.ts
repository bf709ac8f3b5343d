import type { Session } from "@triptych-mcp/core/google";
import {
  dateOf,
  type HostedMessage,
  headersOf,
  type Whole,
} from "@triptych-mcp/core/google/hosted";
import { fromHeaders } from "../from-headers.ts";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { Message } from "../model.ts";
import { unescapeSnippet } from "../snippet.ts";
import { bodyOf } from "./body.ts";

/** For a message of a thread or a listing, which never comes with its own headers. */
export function fromFields(fields: HostedMessage): Whole {
  return { fields, headers: headersOf(fields) };
}

export function toMessage(session: Session, whole: Whole, names?: LabelNames): Message {
  const { fields, headers, payload } = whole;
  const { id, threadId = id, labelIds, snippet } = fields;
  return {
    id,
    threadId,
    ...fromHeaders(headers),
    date: dateOf(fields),
    snippet: unescapeSnippet(snippet),
    labels: nameLabels(labelIds, names),
    attachments: attachmentsOf(fields),
    source: payload ?? fields,
    readBody: (options, later = session) => bodyOf(later, whole, options),
  };
}

export function attachmentsOf({ attachments }: HostedMessage): HostedMessage["attachments"] {
  return attachments.map(({ id, partId, filename, mimeType }, index) => ({
    id,
    partId: partId || String(index),
    filename: filename || `attachment-${partId || index}`,
    mimeType: mimeType || "application/octet-stream",
  }));
}
