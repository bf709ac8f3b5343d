import { namesSpamOrTrash } from "@triptych-mcp/core/base";
import { read, type Session } from "@triptych-mcp/core/google";
import {
  BATCH_OF_READS,
  GmailMessage,
  GmailMessageList,
  MESSAGES_GET,
  MESSAGES_LIST,
} from "@triptych-mcp/core/google/rest";
import type { Message, Page, Search, Unread } from "../model.ts";
import { FILE_HEADERS, seemsToHaveFiles, toMessage } from "./message.ts";
import { type Depth, itemRequest, pageQuery, ROW_HEADERS, readEach } from "./requests.ts";

const HEADERS = [...ROW_HEADERS, "To", ...FILE_HEADERS];
const ASKS_FOR_FILES = /(^|[\s(])(has:attachment|filename:)/i;

export const messageSearch = {
  searchMessages: { endpoints: [MESSAGES_LIST, MESSAGES_GET, BATCH_OF_READS], run: searchMessages },
};

/** Each message comes with its list of files, and its labels by id. */
async function searchMessages(
  session: Session,
  wanted: Search,
  withBodies: boolean,
): Promise<Page<Message>> {
  const { query: q = "" } = wanted;
  const { messages, nextPageToken } = await read(session, {
    endpoint: MESSAGES_LIST,
    query: {
      q: q || undefined,
      includeSpamTrash: namesSpamOrTrash(q) || undefined,
      ...pageQuery(wanted),
      fields: "messages,nextPageToken",
    },
    reply: GmailMessageList,
  });
  const found =
    withBodies || ASKS_FOR_FILES.test(q)
      ? await readAt("full", session, messages)
      : await readSparingly(session, messages);
  const items = found.map((each) => ("failure" in each ? each : toMessage(session, each)));
  return { items, nextPageToken };
}

/** Headers cost a third of a whole message, but only a whole message names its files. */
async function readSparingly(
  session: Session,
  listed: { id: string }[],
): Promise<(GmailMessage | Unread)[]> {
  const heads = await readAt(HEADERS, session, listed);
  const withFiles = heads.filter((each) => "payload" in each && seemsToHaveFiles(each));
  const whole = await readAt("full", session, withFiles);
  return heads.map((head) => whole.find(({ id }) => id === head.id) ?? head);
}

function readAt(
  depth: Depth,
  session: Session,
  listed: { id: string }[],
): Promise<(GmailMessage | Unread)[]> {
  return readEach(
    session,
    listed,
    (id) => itemRequest(MESSAGES_GET, GmailMessage, id, depth),
    (_, message) => message,
  );
}
