import type { Session } from "@triptych-mcp/core/google";
import { type GmailMessage, partLoader } from "@triptych-mcp/core/google/rest";
import { headerValue, listAttachments } from "@triptych-mcp/core/mail";
import { fromHeaders } from "../from-headers.ts";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { Message } from "../model.ts";
import { unescapeSnippet } from "../snippet.ts";

export function toMessage(session: Session, message: GmailMessage, names?: LabelNames): Message {
  const { id, threadId, labelIds, snippet, payload } = message;
  return {
    id,
    threadId,
    ...fromHeaders(payload.headers),
    date: dateOf(message),
    snippet: unescapeSnippet(snippet),
    labels: nameLabels(labelIds, names),
    attachments: listAttachments(payload),
    source: payload,
    payload,
    async readBody({ fullLinks, payload: root = payload }, later = session) {
      const { readParts } = await import("../read-parts.ts");
      return readParts(root, { load: partLoader(later, id), fullLinks, call: later.call });
    },
  };
}

export function dateOf({ internalDate }: GmailMessage): Date | undefined {
  return internalDate === undefined ? undefined : new Date(internalDate);
}

export const FILE_HEADERS = ["Content-Type", "Content-Disposition"];

/** Headers come without the parts, so the message's own type has to tell. */
export function seemsToHaveFiles({ payload }: GmailMessage): boolean {
  const [type = "", disposition = ""] = FILE_HEADERS.map((name) =>
    headerValue(payload.headers, name),
  );
  return (
    /^(multipart\/mixed|application|image|audio|video)\b/i.test(type) ||
    /^attachment\b/i.test(disposition)
  );
}
