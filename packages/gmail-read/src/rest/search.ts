import { Failure } from "@triptych-mcp/core/base";
import { type ApiRequest, read, type Session } from "@triptych-mcp/core/google";
import {
  GmailDraft,
  GmailMessage,
  Identified,
  listOrEmpty,
  matchingMessages,
  readBatch,
} from "@triptych-mcp/core/google/rest";
import { subjectIn } from "@triptych-mcp/core/mail/replies";
import * as v from "valibot";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { Draft, Page, Search, ThreadSearch, ThreadSummary, Unread } from "../mailbox.ts";
import {
  DRAFTS_GET,
  DRAFTS_LIST,
  MESSAGES_GET,
  MESSAGES_LIST,
  THREADS_GET,
  THREADS_LIST,
} from "./endpoints.ts";
import { readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { GmailThread, itemRequest, ROW_HEADERS } from "./requests.ts";

const nextPageToken = v.optional(v.string());
const ThreadList = v.object({ threads: listOrEmpty(Identified), nextPageToken });
const DraftList = v.object({ drafts: listOrEmpty(Identified), nextPageToken });

/** How far to look for each thread's matching message before showing its newest instead. */
const MAX_MATCH_PAGES = 10;

/** Gmail's list has no subjects or senders, so a second round trip reads them in a batch. */
export async function searchThreads(
  session: Session,
  search: ThreadSearch,
): Promise<Page<ThreadSummary>> {
  const filter = { q: search.query, includeSpamTrash: search.includeTrash || undefined };
  const listing = read(session, {
    endpoint: THREADS_LIST,
    query: { ...filter, ...pageQuery(search), fields: "threads/id,nextPageToken" },
    reply: ThreadList,
  });
  if (search.show === "none") {
    const { threads, nextPageToken } = await listing;
    return { items: threads, nextPageToken };
  }

  const [{ threads, nextPageToken }, names, matches] = await Promise.all([
    listing,
    readLabelNames(session),
    search.show === "newestMatch" ? newestMatches(session, filter, listing) : undefined,
  ]);
  const items = await readEach(
    session,
    threads,
    (id): ApiRequest<GmailMessage | GmailMessage[]> => {
      const match = matches?.get(id);
      if (match) return itemRequest(MESSAGES_GET, GmailMessage, match, ROW_HEADERS);
      const messages = v.pipe(
        GmailThread,
        v.transform((thread) => thread.messages),
      );
      return itemRequest(THREADS_GET, messages, id, ROW_HEADERS);
    },
    (id, found) => ({
      ...summarise(session, id, [found].flat(), names, search.includeTrash),
      ...(!Array.isArray(found) && { messageCount: undefined }),
    }),
  );
  return { items, nextPageToken };
}

export async function listDrafts(session: Session, search: Search): Promise<Page<Draft>> {
  const { drafts, nextPageToken } = await read(session, {
    endpoint: DRAFTS_LIST,
    query: { q: search.query, ...pageQuery(search), fields: "drafts/id,nextPageToken" },
    reply: DraftList,
  });
  const items = await readEach(
    session,
    drafts,
    (id) => itemRequest(DRAFTS_GET, GmailDraft, id, "headers"),
    (id, { message }) => ({ id, message: toMessage(session, message) }),
  );
  return { items, nextPageToken };
}

function pageQuery({ pageSize, pageToken }: Search): ApiRequest<unknown>["query"] {
  return { maxResults: pageSize, pageToken };
}

async function readEach<Found, Item>(
  session: Session,
  listed: { id: string }[],
  request: (id: string) => ApiRequest<Found>,
  toItem: (id: string, found: Found) => Item,
): Promise<(Item | Unread)[]> {
  const outcomes = await readBatch(
    session,
    listed.map(({ id }) => request(id)),
  );
  return outcomes.map((outcome, index) => {
    const id = listed[index]?.id ?? "";
    return outcome instanceof Failure ? { id, failure: outcome } : toItem(id, outcome);
  });
}

/** The id of each listed thread's newest matching message, by thread id. */
async function newestMatches(
  session: Session,
  filter: { q?: string; includeSpamTrash?: boolean },
  listing: Promise<{ threads: { id: string }[] }>,
): Promise<Map<string, string>> {
  const matches = new Map<string, string>();
  let pages = 0;
  for await (const page of matchingMessages(session, MESSAGES_LIST, filter)) {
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
  };
}
