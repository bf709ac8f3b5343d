import { read, restEndpoint, type Session } from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  type GmailMessage,
  LABELS_LIST,
  MESSAGES_GET,
} from "@triptych-mcp/core/google/rest";
import type { Candidate, Thread } from "../model.ts";
import { readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { readMessage } from "./messages.ts";
import { type Depth, GmailThread, itemRequest } from "./requests.ts";

export const THREADS_GET = restEndpoint("threads.get", "GET", "/threads/{id}", {
  units: 40,
  fullUnits: 120,
  scopes: ["readonly"],
});

export const threads = {
  getThread: {
    endpoints: [THREADS_GET, ATTACHMENTS_GET, LABELS_LIST],
    async run(session: Session, threadId: string, withBodies: boolean): Promise<Thread> {
      const [messages, names] = await Promise.all([
        readThread(session, threadId, withBodies ? "full" : "headers"),
        readLabelNames(session),
      ]);
      const sentOrReceived = messages.filter(({ labelIds }) => !labelIds.includes("DRAFT"));
      return { messages: sentOrReceived.map((message) => toMessage(session, message, names)) };
    },
  },

  /** A thread's messages, oldest first, or one message, as candidates to reply to. */
  getParents: {
    endpoints: [THREADS_GET, MESSAGES_GET],
    async run(
      session: Session,
      of: { threadId: string } | { messageId: string },
    ): Promise<Candidate[]> {
      const messages =
        "threadId" in of
          ? await readThread(session, of.threadId, "headers")
          : [await readMessage(session, of.messageId, "headers")];
      return messages.map(({ threadId, labelIds, payload }) => ({
        threadId,
        headers: payload.headers,
        sentByOwner: labelIds.includes("SENT"),
        isDraft: labelIds.includes("DRAFT"),
        isDiscarded: labelIds.includes("TRASH") || labelIds.includes("SPAM"),
      }));
    },
  },
};

async function readThread(session: Session, id: string, depth: Depth): Promise<GmailMessage[]> {
  return (await read(session, itemRequest(THREADS_GET, GmailThread, id, depth))).messages;
}
