import { read, restEndpoint, type Session } from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  type GmailMessage,
  LABELS_LIST,
  PROFILE_GET,
  viewUrls,
} from "@triptych-mcp/core/google/rest";
import type { Thread } from "../model.ts";
import { readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { type Depth, GmailThread, itemRequest } from "./requests.ts";

export const THREADS_GET = restEndpoint("threads.get", "GET", "/threads/{id}", {
  units: 40,
  fullUnits: 120,
  scopes: ["readonly"],
});

export const threads = {
  getThread: {
    endpoints: [THREADS_GET, ATTACHMENTS_GET, LABELS_LIST, PROFILE_GET],
    async run(session: Session, threadId: string, withBodies: boolean): Promise<Thread> {
      const [messages, names, viewUrl] = await Promise.all([
        readThread(session, threadId, withBodies ? "full" : "headers"),
        readLabelNames(session),
        viewUrls(session),
      ]);
      const sentOrReceived = messages.filter(({ labelIds }) => !labelIds.includes("DRAFT"));
      return {
        messages: sentOrReceived.map((message) => toMessage(session, message, names)),
        viewUrl: viewUrl(`all/${threadId}`),
      };
    },
  },
};

export async function readThread(
  session: Session,
  id: string,
  depth: Depth,
): Promise<GmailMessage[]> {
  return (await read(session, itemRequest(THREADS_GET, GmailThread, id, depth))).messages;
}
