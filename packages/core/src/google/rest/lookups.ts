import { Failure } from "../../base/failure.ts";
import type { LoadPart } from "../../mail/parse/parts.ts";
import type { Endpoint } from "../endpoint.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { GmailAttachment, GmailMessageList, LARGE_REPLY_BYTES } from "./shapes.ts";

// Each server passes its own declared endpoint, so none of these adds to what a bundle can reach.

const LONGEST_PAGE = 500;

export function fetchAttachment(
  session: Session,
  endpoint: Endpoint,
  messageId: string,
  id: string,
): Promise<Uint8Array> {
  const ids = { messageId, id };
  return read(session, { endpoint, ids, reply: GmailAttachment, maxReplyBytes: LARGE_REPLY_BYTES });
}

/** Gives a part's bytes, whether Gmail put them in the message or keeps them behind an id. */
export function partLoader(session: Session, endpoint: Endpoint, messageId: string): LoadPart {
  return async ({ data, attachmentId, size, parts }) => {
    if (!data && attachmentId) return fetchAttachment(session, endpoint, messageId, attachmentId);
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
  endpoint: Endpoint,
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
    const page = await read(session, { endpoint, query, reply: GmailMessageList });
    yield page.messages;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** The ids that match. It stops once it has more than `most`, which tells the caller so. */
export async function matchingIds(
  session: Session,
  endpoint: Endpoint,
  q: string,
  most: number,
): Promise<string[]> {
  const ids = new Set<string>();
  for await (const page of matchingMessages(session, endpoint, { q })) {
    for (const { id } of page) ids.add(id);
    if (ids.size > most) break;
  }
  return [...ids];
}
