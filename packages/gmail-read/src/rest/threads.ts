import { read, type Session } from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  BATCH_OF_READS,
  type GmailMessage,
  LABELS_LIST,
  PROFILE_GET,
  THREADS_GET,
  viewUrls,
} from "@triptych-mcp/core/google/rest";
import type { LabelNames } from "../label-names.ts";
import type { Message, ReadThread, Thread, Unread } from "../model.ts";
import { readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { type Depth, GmailThread, itemRequest, readEach } from "./requests.ts";

export const threads = {
  getThread: {
    endpoints: [THREADS_GET, ATTACHMENTS_GET, LABELS_LIST, PROFILE_GET],
    async run(session: Session, threadId: string, withBodies: boolean): Promise<Thread> {
      // The small requests go first, so that they never wait behind the large one.
      const [names, viewUrl, messages] = await Promise.all([
        readLabelNames(session),
        viewUrls(session),
        readThread(session, threadId, withBodies ? "full" : "headers"),
      ]);
      return { ...toThread(session, messages, names), viewUrl: viewUrl(`all/${threadId}`) };
    },
  },

  /** With their bodies, in order. One that could not be read is there as its failure. */
  getThreads: {
    endpoints: [THREADS_GET, BATCH_OF_READS, LABELS_LIST],
    async run(session: Session, threadIds: string[]): Promise<(ReadThread | Unread)[]> {
      const [found, names] = await Promise.all([
        readEach(
          session,
          threadIds.map((id) => ({ id })),
          (id) => itemRequest(THREADS_GET, GmailThread, id, "full"),
          (id, { messages }) => ({ id, messages }),
        ),
        readLabelNames(session),
      ]);
      return found.map((each) =>
        "failure" in each ? each : { id: each.id, ...toThread(session, each.messages, names) },
      );
    },
  },

  /** The messages that a reply in this thread may quote, with their bodies. */
  getQuotable: {
    endpoints: [THREADS_GET],
    run: async (session: Session, threadId: string): Promise<Message[]> =>
      toThread(session, await readThread(session, threadId, "full")).messages,
  },
};

function toThread(session: Session, messages: GmailMessage[], names?: LabelNames): Thread {
  const sentOrReceived = messages.filter(({ labelIds }) => !labelIds.includes("DRAFT"));
  return { messages: sentOrReceived.map((message) => toMessage(session, message, names)) };
}

export async function readThread(
  session: Session,
  id: string,
  depth: Depth,
): Promise<GmailMessage[]> {
  return (await read(session, itemRequest(THREADS_GET, GmailThread, id, depth))).messages;
}
