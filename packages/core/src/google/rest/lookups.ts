import { Failure } from "../../base/failure.ts";
import type { LoadPart } from "../../mail/parse/parts.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { LARGE_REPLY_BYTES } from "../shapes.ts";
import { GmailAttachment, GmailMessageList } from "./shapes.ts";
import { ATTACHMENTS_GET, MESSAGES_LIST } from "./shared-endpoints.ts";

const LONGEST_PAGE = 500;

export function fetchAttachment(
  session: Session,
  messageId: string,
  id: string,
): Promise<Uint8Array> {
  const ids = { messageId, id };
  return read(session, {
    endpoint: ATTACHMENTS_GET,
    ids,
    reply: GmailAttachment,
    maxReplyBytes: LARGE_REPLY_BYTES,
  });
}

/** Gives a part's bytes, whether Gmail put them in the message or keeps them behind an id. */
export function partLoader(session: Session, messageId: string): LoadPart {
  return async ({ data, attachmentId, size, parts }) => {
    if (!data && attachmentId) return fetchAttachment(session, messageId, attachmentId);
    // An attached mail that Gmail has split into parts is not empty, whatever its size says.
    if (data || (size === 0 && parts.length === 0)) return Buffer.from(data ?? "", "base64url");
    throw new Failure(
      "unsupported",
      "Gmail does not hand over a part of this message. Use Gmail itself.",
    );
  };
}

/** Every page of the messages that match a search, newest first, until the caller stops. */
export async function* matchingMessages(
  session: Session,
  search: { q?: string; includeSpamTrash?: boolean },
): AsyncGenerator<{ id: string; threadId: string }[]> {
  let pageToken: string | undefined;
  do {
    const query = {
      ...search,
      pageToken,
      maxResults: LONGEST_PAGE,
      fields: "messages,nextPageToken",
    };
    const page = await read(session, { endpoint: MESSAGES_LIST, query, reply: GmailMessageList });
    yield page.messages;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** The ids that match. It stops once it has more than `most`, which tells the caller so. */
export async function matchingIds(session: Session, q: string, most: number): Promise<string[]> {
  const ids = new Set<string>();
  for await (const page of matchingMessages(session, { q })) {
    for (const { id } of page) ids.add(id);
    if (ids.size > most) break;
  }
  return [...ids];
}
