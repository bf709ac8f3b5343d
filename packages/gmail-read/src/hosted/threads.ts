import { Failure, orFailure } from "@triptych-mcp/core/base";
import { GoogleId, listOrEmpty, type Session } from "@triptych-mcp/core/google";
import { callHosted, hostedEndpoint, LIST_LABELS } from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { LabelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Thread, ThreadSummary, Unread } from "../model.ts";
import { withLabelNames } from "./labels.ts";
import { Count, HostedMessage, Omitted, toMessage } from "./message.ts";
import { messageFormat, PAGE_REPLY, pageArguments, SEARCH_KEYS } from "./requests.ts";

const SEARCH_THREADS = hostedEndpoint("search_threads", "reads", {
  units: 700,
  scopes: ["readonly"],
  argumentKeys: [...SEARCH_KEYS, "includeTrash"],
});
const GET_THREAD = hostedEndpoint("get_thread", "reads", {
  units: 110,
  scopes: ["readonly"],
  argumentKeys: ["threadId", "messageFormat"],
});

/** A search shows at most this many of a thread's messages, and they are its oldest. */
const MESSAGES_IN_A_ROW = 5;
const VIEWS = {
  newest: "THREAD_VIEW_MINIMAL",
  newestMatch: "THREAD_VIEW_SUMMARY",
  none: "THREAD_VIEW_IDS_ONLY",
};

const HostedThread = v.object({
  id: GoogleId,
  messages: listOrEmpty(HostedMessage),
  messageCount: v.optional(Count),
  omittedContent: Omitted,
});
const Threads = v.object({ threads: listOrEmpty(HostedThread), ...PAGE_REPLY });

export const threads: OperationsFor<Mailbox> = {
  searchThreads: {
    endpoints: [SEARCH_THREADS, GET_THREAD, LIST_LABELS],
    async run(session, { includeTrash, show, ...wanted }) {
      const args = { ...pageArguments(wanted), includeTrash, view: VIEWS[show] };
      const searching = callHosted(session, SEARCH_THREADS, args, Threads);
      const [page, names] =
        show === "none" ? [await searching] : await withLabelNames(session, searching);
      const items: (ThreadSummary | Unread)[] = [];
      // One at a time, since Google may put a question to the person about each.
      for (const listed of page.threads) {
        const { id, messages, messageCount = Number.POSITIVE_INFINITY } = listed;
        const isCut = messages.length >= MESSAGES_IN_A_ROW && messageCount > messages.length;
        const thread = isCut ? await orFailure(readThread(session, id, false)) : listed;
        items.push(thread instanceof Failure ? { id, failure: thread } : summarise(thread, names));
      }
      return { items, nextPageToken: page.nextPageToken, omitted: page.omittedContent };
    },
  },

  getThread: {
    endpoints: [GET_THREAD, LIST_LABELS],
    async run(session, threadId, withBodies) {
      const [thread, names] = await withLabelNames(
        session,
        readThread(session, threadId, withBodies),
      );
      return toThread(thread, names);
    },
  },

  getThreads: {
    endpoints: [GET_THREAD, LIST_LABELS],
    async run(session, threadIds) {
      const [found, names] = await withLabelNames(session, readInTurn(session, threadIds));
      return found.map(([id, thread]) =>
        thread instanceof Failure ? { id, failure: thread } : { id, ...toThread(thread, names) },
      );
    },
  },
};

/** One at a time, since Google may put a question to the person about each. */
async function readInTurn(
  session: Session,
  threadIds: string[],
): Promise<[string, v.InferOutput<typeof HostedThread> | Failure][]> {
  const found: Awaited<ReturnType<typeof readInTurn>> = [];
  let limit: Failure | undefined;
  for (const id of threadIds) {
    const thread = limit ?? (await orFailure(readThread(session, id, true)));
    // Once the quota is spent, asking for more would only prolong the refusal.
    if (thread instanceof Failure && thread.category === "rate_limited") limit = thread;
    found.push([id, thread]);
    session.call.progress(found.length, threadIds.length);
  }
  return found;
}

function toThread(thread: v.InferOutput<typeof HostedThread>, names?: LabelNames): Thread {
  const { messages, messageCount = 0, omittedContent } = thread;
  // Google may give no reason here, and then only the count shows that a message is missing.
  const count = messageCount - messages.length;
  const isUnexplained = count > 0 && omittedContent.length === 0;
  return {
    messages: messages.map((each) => toMessage(each, names)),
    omitted: isUnexplained ? [{ reason: "UNSPECIFIED", count }] : omittedContent,
  };
}

function readThread(
  session: Session,
  threadId: string,
  withBodies: boolean,
): Promise<v.InferOutput<typeof HostedThread>> {
  const args = { threadId, messageFormat: messageFormat(withBodies) };
  return callHosted(session, GET_THREAD, args, HostedThread);
}

function summarise(thread: v.InferOutput<typeof HostedThread>, names?: LabelNames): ThreadSummary {
  const messages = thread.messages.map((each) => toMessage(each, names));
  return {
    id: thread.id,
    subject: messages[0]?.subject,
    newest: messages.at(-1),
    messageCount: thread.messageCount,
    labels: [...new Set(messages.flatMap(({ labels }) => labels))],
  };
}
