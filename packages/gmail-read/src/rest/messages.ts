import { Failure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import { read } from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  BATCH_OF_READS,
  findMessages,
  GmailMessage,
  LABELS_LIST,
  MESSAGES_GET,
  MESSAGES_LIST,
  PROFILE_GET,
  partLoader,
  readBatch,
  viewUrls,
} from "@triptych-mcp/core/google/rest";
import { findAttachment, typeParameter } from "@triptych-mcp/core/mail";
import type { AttachedFile, BodyWanted, Content, Message } from "../model.ts";
import { readLabelNames } from "./labels.ts";
import { toMessage } from "./message.ts";
import { type Depth, itemRequest, ROW_HEADERS } from "./requests.ts";

export const messages = {
  getMessage: {
    endpoints: [MESSAGES_GET, ATTACHMENTS_GET, LABELS_LIST, PROFILE_GET],
    async run(session: Session, messageId: string, withBody: boolean): Promise<Message> {
      const [message, names, viewUrl] = await Promise.all([
        readMessage(session, messageId, withBody ? "full" : "headers"),
        readLabelNames(session),
        viewUrls(session),
      ]);
      return { ...toMessage(session, message, names), viewUrl: viewUrl(`all/${message.threadId}`) };
    },
  },

  readBody: {
    endpoints: [ATTACHMENTS_GET],
    run: (session: Session, message: Message, options: BodyWanted): Promise<Content> =>
      message.readBody(options, session),
  },

  getAttachment: {
    endpoints: [MESSAGES_GET, ATTACHMENTS_GET],
    async run(
      session: Session,
      messageId: string,
      partId: string,
    ): Promise<AttachedFile | undefined> {
      // Attachment ids change and expire, so each is taken from the message just before its use.
      const { payload } = await readMessage(session, messageId, "full");
      const file = findAttachment(payload, partId);
      if (!file) return undefined;
      const charset = typeParameter(file.part, "charset");
      return { ...file, charset, bytes: await partLoader(session, messageId)(file.part) };
    },
  },

  findMessageIds: {
    endpoints: [MESSAGES_LIST],
    run: async (session: Session, q: string, most: number): Promise<string[]> =>
      (await findMessages(session, { q }, most)).map(({ id }) => id),
  },

  /** The headers of each message that can still be read. */
  peekMessages: {
    endpoints: [MESSAGES_GET, BATCH_OF_READS],
    async run(session: Session, messageIds: string[]): Promise<Message[]> {
      const requests = messageIds.map((id) =>
        itemRequest(MESSAGES_GET, GmailMessage, id, [...ROW_HEADERS, "List-Unsubscribe"]),
      );
      return (await readBatch(session, requests)).flatMap((outcome) => {
        if (!(outcome instanceof Failure)) return toMessage(session, outcome);
        if (outcome.category === "not_found") return [];
        throw outcome;
      });
    },
  },
};

export function readMessage(session: Session, id: string, depth: Depth): Promise<GmailMessage> {
  return read(session, itemRequest(MESSAGES_GET, GmailMessage, id, depth));
}
