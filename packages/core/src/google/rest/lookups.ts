import { Failure } from "../../base/failure.ts";
import { namesSpamOrTrash } from "../../base/search-query.ts";
import {
  inlineBytes,
  type LoadPart,
  MAX_PART_DEPTH,
  type MailPart,
  mediaType,
  partText,
} from "../../mail/parse/parts.ts";
import type { SendAs } from "../../mail/replies/send-as.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { LARGE_REPLY_BYTES } from "../shapes.ts";
import { GmailAttachment, GmailMessageList, GmailRaw, GmailSendAs } from "./shapes.ts";
import { ATTACHMENTS_GET, MESSAGES_GET, MESSAGES_LIST, SEND_AS_LIST } from "./shared-endpoints.ts";

const LONGEST_PAGE = 500;
/** The most that Gmail receives, and that fits in a reply once it is base64. */
const MAX_FILE_MB = 50;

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

/**
 * Gives a part's bytes, whether Gmail put them in the message, keeps them behind an id, or has
 * split them into child parts. An attached mail that was split needs `MESSAGES_GET` as well.
 */
export function partLoader(session: Session, messageId: string): LoadPart {
  let raw: Promise<Uint8Array> | undefined;
  return async function load(part): Promise<Uint8Array> {
    const { data, attachmentId, size, parts } = part;
    if (part.isCut) {
      const message = `The message nests over ${MAX_PART_DEPTH} parts deep. Open it in Gmail instead.`;
      throw new Failure("unsupported", message);
    }
    if (size > MAX_FILE_MB * 1e6) {
      const message = `The file is ${Math.ceil(size / 1e6)} MB, over the limit of ${MAX_FILE_MB} MB. Open it in Gmail, or ask the sender for a smaller file.`;
      throw new Failure("unsupported", message);
    }
    if (!data && attachmentId) return fetchAttachment(session, messageId, attachmentId);
    if (data || (size === 0 && parts.length === 0)) return inlineBytes(part);
    if (mediaType(part).endsWith("delivery-status")) return joinReport(parts, load);

    // Its children have decoded headers and transcoded text, so only the raw message has it as sent.
    raw ??= fetchRaw(session, messageId);
    const { rawPart } = await import("../../mail/raw/split.ts");
    const found = rawPart(await raw, part.partId);
    if (found?.data && mediaType(found) === mediaType(part)) return inlineBytes(found);
    throw new Failure(
      "unsupported",
      "Gmail does not hand over a part of this message. Use Gmail itself.",
    );
  };
}

function fetchRaw(session: Session, id: string): Promise<Uint8Array> {
  return read(session, {
    endpoint: MESSAGES_GET,
    ids: { id },
    query: { format: "raw", fields: "raw" },
    reply: GmailRaw,
    maxReplyBytes: LARGE_REPLY_BYTES,
  });
}

/** Gmail takes a delivery report's first group of fields for the headers of a child part. */
async function joinReport(children: MailPart[], load: LoadPart): Promise<Uint8Array> {
  const groups: string[] = [];
  for (const child of children) {
    const fields = child.headers.filter(({ name }) => !/^Content-/i.test(name));
    groups.push(fields.map(({ name, value }) => `${name}: ${value}`).join("\r\n"));
    groups.push(await partText(child, load));
  }
  return Buffer.from(groups.filter(Boolean).join("\r\n\r\n"));
}

interface MessageSearch {
  q?: string;
  labelIds?: string[];
  includeSpamTrash?: boolean;
}

interface Match {
  id: string;
  threadId: string;
}

/** Every page of the messages that match a search, newest first, until the caller stops. */
export async function* matchingMessages(
  session: Session,
  search: MessageSearch,
): AsyncGenerator<Match[]> {
  let pageToken: string | undefined;
  do {
    const query = {
      ...search,
      includeSpamTrash: search.includeSpamTrash || namesSpamOrTrash(search.q ?? "") || undefined,
      pageToken,
      maxResults: LONGEST_PAGE,
      fields: "messages,nextPageToken",
    };
    const page = await read(session, { endpoint: MESSAGES_LIST, query, reply: GmailMessageList });
    yield page.messages;
    pageToken = page.nextPageToken;
  } while (pageToken);
}

/** Each match once. It stops once it has more than `most`, which tells the caller so. */
export async function findMessages(
  session: Session,
  search: MessageSearch,
  most = Number.POSITIVE_INFINITY,
): Promise<Match[]> {
  const found = new Map<string, Match>();
  for await (const page of matchingMessages(session, search)) {
    for (const message of page) found.set(message.id, message);
    if (found.size > most) break;
  }
  return [...found.values()];
}

export async function listSendAs(session: Session): Promise<SendAs[]> {
  return (await read(session, { endpoint: SEND_AS_LIST, reply: GmailSendAs })).sendAs;
}
