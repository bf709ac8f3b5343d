import { Failure, joinNotes, orFailure, unlessEmpty } from "@triptych-mcp/core/base";
import type { Omission, ReadThread, Unread } from "../model.ts";
import type { Reader } from "../view/detail.ts";
import { type Bookmark, resumeToken } from "../view/reading-options.ts";
import type { MessageView } from "../view/schemas.ts";
import { inBrief, viewThread } from "../view/thread-view.ts";
import { jsonSize } from "./fit.ts";
import { failuresOf, isUnread, mayYetBeRead, omissionNote } from "./listing.ts";
import type { Pager } from "./pager.ts";
import { pageOfThread } from "./thread.ts";

interface ShownThread {
  id: string;
  subject?: string;
  messageCount: number;
  labels?: string[];
  messages: MessageView[];
  omitted?: Omission[];
}

interface ThreadsPage extends ReturnType<typeof failuresOf> {
  threads: ShownThread[];
  nextPageToken?: string;
  note?: string;
}

const FAILED_NOTE = "Those in failed were not read: ask for them again.";
const MISSING_NOTE = "Those in failed do not exist. Search for their ids.";
const DECLINED_NOTE = "The person declined, so those in failed were not read.";

function isDeclined(item: object): boolean {
  return isUnread(item) && item.failure.category === "declined";
}

function isWorthRetrying(item: object): boolean {
  return mayYetBeRead(item) && !isDeclined(item);
}

function noteOnFailed(unread: Unread[]): string {
  if (unread.some(isDeclined)) return DECLINED_NOTE;
  return unread.some(mayYetBeRead) ? FAILED_NOTE : MISSING_NOTE;
}

async function showThread(
  { id, messages, omitted }: ReadThread,
  from: Bookmark | undefined,
  pager: Pager,
  reader: Reader,
): Promise<{ shown: ShownThread; next?: Bookmark }> {
  const reading = { ...reader.reading, from };
  const view = inBrief(await viewThread(messages, { ...reader, reading }, pager));
  const head = {
    id,
    subject: view.subject,
    messageCount: messages.length,
    labels: unlessEmpty(pager.fitField([...new Set(messages.flatMap(({ labels }) => labels))])),
    omitted: unlessEmpty(omitted),
  };
  const room = pager.room([head, omissionNote(omitted)]);
  const page = await pageOfThread(view, from, room, reader.keep);
  return { shown: { ...head, messages: page.messages }, next: page.next };
}

/** Whole threads in the order given, while they fit. One too long for a page of its own is paged. */
export async function pageOfThreads(
  pager: Pager,
  scope: unknown,
  ids: string[],
  reader: Reader<"getThreads">,
): Promise<ThreadsPage> {
  const { mailbox, reading, keep } = reader;
  const start = reading.thread ?? 0;
  const wanted = ids.slice(start);
  const found = await keep(
    "threads",
    () => mailbox.getThreads(wanted),
    (kept) => kept.length >= wanted.length && !kept.slice(-wanted.length).some(isWorthRetrying),
  );

  const threads: ShownThread[] = [];
  const unread: Unread[] = [];
  let free = pager.room();
  let next: { thread: number; from?: Bookmark } | undefined;
  for (const [at, thread] of found.slice(-wanted.length).entries()) {
    const from = at === 0 ? reading.from : undefined;
    const outcome = isUnread(thread)
      ? thread.failure
      : await orFailure(showThread(thread, from, pager, reader));
    const hasFailed = outcome instanceof Failure;
    free -= jsonSize(
      hasFailed
        ? [thread.id, outcome.category, FAILED_NOTE]
        : [outcome.shown, omissionNote(outcome.shown.omitted)],
    );
    if (at > 0 && (free < 0 || (!hasFailed && outcome.next))) {
      next = { thread: start + at };
      break;
    }
    if (hasFailed) unread.push({ id: thread.id, failure: outcome });
    else threads.push(outcome.shown);
    if (!hasFailed && outcome.next) {
      next = { thread: start, from: outcome.next };
      break;
    }
  }

  const notes = [
    omissionNote(threads.flatMap(({ omitted = [] }) => omitted)),
    unread.length > 0 && noteOnFailed(unread),
    next &&
      `Partial: more of ${ids.length - next.thread} conversations follows with nextPageToken.`,
  ];
  return {
    threads,
    ...failuresOf(unread, wanted.length),
    nextPageToken: next && resumeToken(scope, { ...reading, thread: next.thread }, next.from),
    note: joinNotes(notes),
  };
}
