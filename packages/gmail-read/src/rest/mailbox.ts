import { Failure } from "@triptych-mcp/core/base";
import { read, type Session } from "@triptych-mcp/core/google";
import {
  GmailDraft,
  GmailMessage,
  GmailSendAs,
  matchingIds,
  partLoader,
  readBatch,
} from "@triptych-mcp/core/google/rest";
import { listAttachments, typeParameter } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import {
  ATTACHMENTS_GET,
  DRAFTS_GET,
  MESSAGES_GET,
  MESSAGES_LIST,
  PROFILE_GET,
  SEND_AS_LIST,
  THREADS_GET,
} from "./endpoints.ts";
import { HistoryId, listHistory } from "./history.ts";
import { listLabels, readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { type Depth, GmailThread, itemRequest, ROW_HEADERS } from "./requests.ts";
import { listDrafts, searchThreads } from "./search.ts";

const GmailProfile = v.object({
  emailAddress: v.string(),
  messagesTotal: v.optional(v.number(), 0),
  threadsTotal: v.optional(v.number(), 0),
  historyId: HistoryId,
});

export function restMailbox(session: Session): Mailbox {
  const readMessage = (id: string, depth: Depth): Promise<GmailMessage> =>
    read(session, itemRequest(MESSAGES_GET, GmailMessage, id, depth));
  const readThread = async (id: string, depth: Depth): Promise<GmailMessage[]> =>
    (await read(session, itemRequest(THREADS_GET, GmailThread, id, depth))).messages;

  return {
    searchThreads: (search) => searchThreads(session, search),
    listDrafts: (search) => listDrafts(session, search),
    listLabels: () => listLabels(session),
    listHistory: (since, pageToken) => listHistory(session, since, pageToken),
    findMessageIds: (query, most) => matchingIds(session, MESSAGES_LIST, query, most),

    async getThread(threadId, withBodies) {
      const [messages, names] = await Promise.all([
        readThread(threadId, withBodies ? "full" : "headers"),
        readLabelNames(session),
      ]);
      const sentOrReceived = messages.filter(({ labelIds }) => !labelIds.includes("DRAFT"));
      return { messages: sentOrReceived.map((message) => toMessage(session, message, names)) };
    },

    async getMessage(messageId, withBody) {
      const [message, names] = await Promise.all([
        readMessage(messageId, withBody ? "full" : "headers"),
        readLabelNames(session),
      ]);
      return toMessage(session, message, names);
    },

    async getDraft(draftId) {
      const { id, message } = await read(
        session,
        itemRequest(DRAFTS_GET, GmailDraft, draftId, "full"),
      );
      return { id, message: toMessage(session, message) };
    },

    async getAttachment(messageId, partId) {
      // Attachment ids change and expire, so each is taken from the message just before its use.
      const { payload } = await readMessage(messageId, "full");
      const file = listAttachments(payload).find((each) => each.partId === partId);
      if (!file) return undefined;
      const charset = typeParameter(file.part, "charset");
      return {
        ...file,
        charset,
        bytes: await partLoader(session, ATTACHMENTS_GET, messageId)(file.part),
      };
    },

    async getParents(of) {
      const messages =
        "threadId" in of
          ? await readThread(of.threadId, "headers")
          : [await readMessage(of.messageId, "headers")];
      return messages.map(({ threadId, labelIds, payload }) => ({
        threadId,
        headers: payload.headers,
        sentByOwner: labelIds.includes("SENT"),
        isDraft: labelIds.includes("DRAFT"),
        isDiscarded: labelIds.includes("TRASH") || labelIds.includes("SPAM"),
      }));
    },

    async ownAddresses() {
      const { sendAs } = await read(session, { endpoint: SEND_AS_LIST, reply: GmailSendAs });
      return sendAs.map(({ sendAsEmail }) => sendAsEmail);
    },

    async peekMessages(messageIds) {
      const requests = messageIds.map((id) =>
        itemRequest(MESSAGES_GET, GmailMessage, id, ROW_HEADERS),
      );
      const outcomes = await readBatch(session, requests);
      return outcomes.flatMap((outcome) => {
        if (!(outcome instanceof Failure)) return toMessage(session, outcome);
        if (outcome.category === "not_found") return [];
        throw outcome;
      });
    },

    async getProfile() {
      const { emailAddress, historyId, ...totals } = await read(session, {
        endpoint: PROFILE_GET,
        reply: GmailProfile,
      });
      return { address: emailAddress, position: historyId, ...totals };
    },
  };
}
