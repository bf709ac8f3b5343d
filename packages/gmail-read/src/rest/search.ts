import {
  type ApiRequest,
  Identified,
  listOrEmpty,
  read,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import {
  BATCH_OF_READS,
  GmailMessage,
  LABELS_LIST,
  MESSAGES_GET,
  MESSAGES_LIST,
  matchingMessages,
  THREADS_GET,
} from "@triptych-mcp/core/google/rest";
import { KIND_HEADERS, stateOf, subjectIn } from "@triptych-mcp/core/mail/replies";
import * as v from "valibot";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { ListedMessage, Page, ThreadSearch, ThreadSummary } from "../model.ts";
import { warmUpMeanwhile } from "../warm-up/index.ts";
import { readLabelNames } from "./labels.ts";
import { dateOf, seemsToHaveFiles, toMessage } from "./message.ts";
import { GmailThread, itemRequest, pageQuery, readEach } from "./requests.ts";

const THREADS_LIST = restEndpoint("threads.list", "GET", "/threads", {
  units: 10,
  scopes: ["readonly"],
});

const ThreadList = v.object({
  threads: listOrEmpty(Identified),
  nextPageToken: v.optional(v.string()),
});

const THREAD_HEADERS = [...KIND_HEADERS, "To", "Cc", "Bcc", "Reply-To"];
const BULK_CATEGORIES = ["CATEGORY_UPDATES", "CATEGORY_PROMOTIONS", "CATEGORY_SOCIAL"];

/** How far to look for each thread's matching message before showing its newest instead. */
const MAX_MATCH_PAGES = 10;

export const search = {
  searchThreads: {
    endpoints: [
      THREADS_LIST,
      THREADS_GET,
      MESSAGES_LIST,
      MESSAGES_GET,
      LABELS_LIST,
      BATCH_OF_READS,
    ],
    run: searchThreads,
  },
};

/** Gmail's list has no subjects or senders, so a second round trip reads them in a batch. */
async function searchThreads(session: Session, wanted: ThreadSearch): Promise<Page<ThreadSummary>> {
  const filter = { q: wanted.query, includeSpamTrash: wanted.includeTrash || undefined };
  const listing = read(session, {
    endpoint: THREADS_LIST,
    query: { ...filter, ...pageQuery(wanted), fields: "threads/id,nextPageToken" },
    reply: ThreadList,
  });
  if (wanted.show === "none") {
    const { threads, nextPageToken } = await listing;
    return { items: threads, nextPageToken, clockOffsetMs: session.account.clockOffsetMs };
  }

  const [{ threads, nextPageToken }, names, matches] = await Promise.all([
    listing,
    readLabelNames(session),
    wanted.show === "newestMatch" ? newestMatches(session, filter, listing) : undefined,
  ]);
  if (threads.length > 0) warmUpMeanwhile();
  const items = await readEach(
    session,
    threads,
    (id): ApiRequest<GmailMessage | GmailMessage[]> => {
      const match = matches?.get(id);
      if (match) return itemRequest(MESSAGES_GET, GmailMessage, match, THREAD_HEADERS);
      const messages = v.pipe(
        GmailThread,
        v.transform((thread) => thread.messages),
      );
      return itemRequest(THREADS_GET, messages, id, THREAD_HEADERS);
    },
    (id, found) => ({
      ...summarise(session, id, [found].flat(), names, wanted.includeTrash),
      ...(!Array.isArray(found) && { messageCount: undefined }),
    }),
  );
  return { items, nextPageToken, clockOffsetMs: session.account.clockOffsetMs };
}

/** The id of each listed thread's newest matching message, by thread id. */
async function newestMatches(
  session: Session,
  filter: { q?: string; includeSpamTrash?: boolean },
  listing: Promise<{ threads: { id: string }[] }>,
): Promise<Map<string, string>> {
  const matches = new Map<string, string>();
  let pages = 0;
  for await (const page of matchingMessages(session, filter)) {
    for (const { id, threadId } of page) if (!matches.has(threadId)) matches.set(threadId, id);
    pages += 1;
    if (pages === MAX_MATCH_PAGES || (await listing).threads.every(({ id }) => matches.has(id)))
      break;
  }
  return matches;
}

function summarise(
  session: Session,
  id: string,
  all: GmailMessage[],
  names: LabelNames,
  includeTrash: boolean,
): ThreadSummary {
  const without = (messages: GmailMessage[], label: string): GmailMessage[] => {
    const others = messages.filter(({ labelIds }) => !labelIds.includes(label));
    return others.length > 0 ? others : messages;
  };
  const messages = without(all, "DRAFT");
  const shown = includeTrash ? messages : without(messages, "TRASH");
  const newest = shown.at(-1);
  return {
    id,
    subject: subjectIn(messages[0]?.payload.headers ?? []),
    newest: newest && toMessage(session, newest),
    messageCount: messages.length,
    labels: nameLabels([...new Set(shown.flatMap(({ labelIds }) => labelIds))], names),
    messages: all.map(toListed),
  };
}

function toListed(message: GmailMessage): ListedMessage {
  const { id, labelIds, snippet, payload } = message;
  return {
    id,
    headers: payload.headers,
    snippet,
    ...stateOf(labelIds),
    date: dateOf(message),
    hasFiles: seemsToHaveFiles(message),
    isSortedAsBulk: labelIds.some((label) => BULK_CATEGORIES.includes(label)),
  };
}
