import type { Session } from "@triptych-mcp/core/google";
import { type GmailMessage, partLoader } from "@triptych-mcp/core/google/rest";
import { decodeHeader, type Header, headerValue, listAttachments } from "@triptych-mcp/core/mail";
import { addressesIn, subjectIn } from "@triptych-mcp/core/mail/replies";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { Message } from "../model.ts";
import { unescapeSnippet } from "../snippet.ts";

export function toMessage(session: Session, message: GmailMessage, names?: LabelNames): Message {
  const { id, threadId, labelIds, snippet, internalDate, payload } = message;
  const { headers } = payload;
  return {
    id,
    threadId,
    sender: addressesIn(headers, "From")[0],
    replyTo: addressesIn(headers, "Reply-To"),
    to: addressesIn(headers, "To"),
    cc: addressesIn(headers, "Cc"),
    bcc: addressesIn(headers, "Bcc"),
    subject: subjectIn(headers),
    date: internalDate === undefined ? undefined : new Date(internalDate),
    snippet: unescapeSnippet(snippet),
    labels: nameLabels(labelIds, names),
    unsubscribe: unsubscribeTarget(headers),
    attachments: listAttachments(payload),
    source: payload,
    async readBody({ fullLinks }, later = session) {
      const { readBody } = await import("@triptych-mcp/core/mail/body");
      return readBody(payload, { load: partLoader(later, id), fullLinks, call: later.call });
    },
  };
}

/** RFC 2369. A web address is preferred, since a person can open it without sending anything. */
function unsubscribeTarget(headers: Header[]): string | undefined {
  const header = decodeHeader(headerValue(headers, "List-Unsubscribe") ?? "");
  const targets = header.replace(/\s/g, "").split(/[<>]/);
  return (
    targets.find((url) => /^https?:\/\//i.test(url)) ?? targets.find((url) => /^mailto:/i.test(url))
  );
}
