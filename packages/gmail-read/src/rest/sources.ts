import { read, type Session } from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  DRAFTS_GET,
  GmailDraft,
  type GmailMessage,
  MESSAGES_GET,
  partLoader,
  THREADS_GET,
} from "@triptych-mcp/core/google/rest";
import { listAttachments } from "@triptych-mcp/core/mail";
import { savedBodies } from "@triptych-mcp/core/mail/compose";
import { stateOf } from "@triptych-mcp/core/mail/replies";
import type { Candidate, Source } from "../model.ts";
import { dateOf } from "./message.ts";
import { readMessage } from "./messages.ts";
import { itemRequest } from "./requests.ts";
import { readThread } from "./threads.ts";

/** The mail that a send answers or passes on. */
export const sources = {
  /** A thread's messages and drafts, oldest first, by their headers. */
  getCandidates: {
    endpoints: [THREADS_GET],
    run: async (session: Session, threadId: string): Promise<Candidate[]> =>
      (await readThread(session, threadId, "headers")).map(toCandidate),
  },

  getSource: {
    endpoints: [MESSAGES_GET, ATTACHMENTS_GET],
    run: async (session: Session, messageId: string): Promise<Source> =>
      toSource(session, await readMessage(session, messageId, "full")),
  },

  getDraftSource: {
    endpoints: [DRAFTS_GET, ATTACHMENTS_GET, MESSAGES_GET],
    async run(session: Session, draftId: string): Promise<Source> {
      const { message } = await read(session, itemRequest(DRAFTS_GET, GmailDraft, draftId, "full"));
      return toSource(session, message);
    },
  },
};

function toCandidate({ id, threadId, labelIds, payload }: GmailMessage): Candidate {
  return { id, threadId, headers: payload.headers, ...stateOf(labelIds) };
}

function toSource(session: Session, message: GmailMessage): Source {
  const { id, payload } = message;
  const load = partLoader(session, id);
  return {
    ...toCandidate(message),
    date: dateOf(message),
    payload,
    files: listAttachments(payload).map((file) => ({ ...file, load: () => load(file.part) })),
    async readBody() {
      const { readBody } = await import("@triptych-mcp/core/mail/body");
      return readBody(payload, { load, fullLinks: true, forMail: true, call: session.call });
    },
    readBodies: () => savedBodies(payload, load),
  };
}
