import { Failure, orFailure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import { callHosted, HostedLabels, notServed } from "@triptych-mcp/core/google/hosted";
import { fetchAttachment, GoogleId, listOrEmpty } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Draft, Label, Mailbox, Search, ThreadSummary, Unread } from "../mailbox.ts";
import { ATTACHMENTS_GET } from "../rest/endpoints.ts";
import {
  GET_DRAFT,
  GET_MESSAGE,
  GET_THREAD,
  LIST_DRAFTS,
  LIST_LABELS,
  SEARCH_THREADS,
} from "./endpoints.ts";
import { attachmentsOf, Count, HostedMessage, Omitted, toMessage } from "./message.ts";

const LONGEST_PAGE = 50;
/** A search shows at most this many of a thread's messages, and they are its oldest. */
const MESSAGES_IN_A_ROW = 5;
const VIEWS = {
  newest: "THREAD_VIEW_MINIMAL",
  newestMatch: "THREAD_VIEW_SUMMARY",
  none: "THREAD_VIEW_IDS_ONLY",
};

const Thread = v.object({
  id: GoogleId,
  messages: listOrEmpty(HostedMessage),
  messageCount: v.optional(Count),
  omittedContent: Omitted,
});
const HostedDraft = v.object({ ...HostedMessage.entries, messageId: v.optional(GoogleId) });
const paged = { nextPageToken: v.optional(v.string()), omittedContent: Omitted };
const Threads = v.object({ threads: listOrEmpty(Thread), ...paged });
const Drafts = v.object({ drafts: listOrEmpty(HostedDraft), ...paged });

export function hostedMailbox(session: Session): Mailbox {
  async function listLabels(): Promise<Label[]> {
    const { labels } = await callHosted(session, LIST_LABELS, {}, HostedLabels);
    return labels.map(({ labelId, name, labelType }) => ({
      labelId,
      name,
      labelType: labelType === "USER" ? "USER" : "SYSTEM",
    }));
  }
  const withNames = <T>(work: Promise<T>): Promise<[T, LabelNames]> =>
    Promise.all([work, listLabels().then(labelNames)]);
  // Google's plain text keeps what the HTML hides, so the HTML is asked for and read here.
  const format = (withBody: boolean): string => (withBody ? "FULL_CONTENT" : "MINIMAL");
  const readThread = (
    threadId: string,
    withBodies: boolean,
  ): Promise<v.InferOutput<typeof Thread>> =>
    callHosted(session, GET_THREAD, { threadId, messageFormat: format(withBodies) }, Thread);

  return {
    listLabels,

    async searchThreads({ includeTrash, show, ...search }) {
      const args = { ...pageArguments(search), includeTrash, view: VIEWS[show] };
      const searching = callHosted(session, SEARCH_THREADS, args, Threads);
      const [page, names] = show === "none" ? [await searching] : await withNames(searching);
      const items: (ThreadSummary | Unread)[] = [];
      // One at a time, since Google may put a question to the person about each.
      for (const listed of page.threads) {
        const { id, messages, messageCount = Number.POSITIVE_INFINITY } = listed;
        const isCut = messages.length >= MESSAGES_IN_A_ROW && messageCount > messages.length;
        const thread = isCut ? await orFailure(readThread(id, false)) : listed;
        items.push(thread instanceof Failure ? { id, failure: thread } : summarise(thread, names));
      }
      return { items, nextPageToken: page.nextPageToken, omitted: page.omittedContent };
    },

    async getThread(threadId, withBodies) {
      const [thread, names] = await withNames(readThread(threadId, withBodies));
      const { messages, messageCount = 0, omittedContent } = thread;
      // Google may give no reason here, and then only the count shows that a message is missing.
      const count = messageCount - messages.length;
      const isUnexplained = count > 0 && omittedContent.length === 0;
      return {
        messages: messages.map((each) => toMessage(each, names)),
        omitted: isUnexplained ? [{ reason: "UNSPECIFIED", count }] : omittedContent,
      };
    },

    async getMessage(messageId, withBody) {
      const args = { messageId, messageFormat: format(withBody) };
      return toMessage(...(await withNames(callHosted(session, GET_MESSAGE, args, HostedMessage))));
    },

    async listDrafts(search) {
      const args = { ...pageArguments(search), view: "DRAFT_VIEW_FULL" };
      const { drafts, nextPageToken, omittedContent } = await callHosted(
        session,
        LIST_DRAFTS,
        args,
        Drafts,
      );
      return { items: drafts.map(toDraft), nextPageToken, omitted: omittedContent };
    },

    async getDraft(draftId) {
      return toDraft(
        await callHosted(session, GET_DRAFT, { draftId, messageFormat: format(true) }, HostedDraft),
      );
    },

    async getAttachment(messageId, partId) {
      const args = { messageId, messageFormat: "PLAIN_TEXT" };
      const message = await callHosted(session, GET_MESSAGE, args, HostedMessage);
      const file = attachmentsOf(message).find((each) => each.partId === partId);
      return (
        file && {
          ...file,
          bytes: await fetchAttachment(session, ATTACHMENTS_GET, messageId, file.id),
        }
      );
    },

    getParents: notServed,
    ownAddresses: notServed,
    findMessageIds: notServed,
    peekMessages: notServed,
    listHistory: notServed,
    getProfile: notServed,
  };
}

function pageArguments({ query, pageSize, pageToken }: Search): object {
  return { query, pageSize: Math.min(pageSize, LONGEST_PAGE), pageToken };
}

function summarise(thread: v.InferOutput<typeof Thread>, names?: LabelNames): ThreadSummary {
  const messages = thread.messages.map((each) => toMessage(each, names));
  return {
    id: thread.id,
    subject: messages[0]?.subject,
    newest: messages.at(-1),
    messageCount: thread.messageCount,
    labels: [...new Set(messages.flatMap(({ labels }) => labels))],
  };
}

function toDraft({ id, messageId = id, ...message }: v.InferOutput<typeof HostedDraft>): Draft {
  return { id, message: toMessage({ ...message, id: messageId }) };
}
