import type { Session } from "@triptych-mcp/core/google";
import { type GmailMessage, partLoader } from "@triptych-mcp/core/google/rest";
import { listAttachments, unsubscribeTarget } from "@triptych-mcp/core/mail";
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
