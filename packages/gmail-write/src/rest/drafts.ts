import {
  change,
  GoogleId,
  LARGE_REPLY_BYTES,
  read,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  DRAFTS_GET,
  GmailDraft,
  GmailMessage,
  listSendAs,
  type MailEndpoints,
  MESSAGES_GET,
  mailRequest,
  PROFILE_GET,
  partLoader,
  SEND_AS_LIST,
  THREADS_GET,
  viewUrls,
  withUpload,
} from "@triptych-mcp/core/google/rest";
import { composeMail, type OutgoingMail } from "@triptych-mcp/core/mail/compose";
import { type Recipients, stateOf } from "@triptych-mcp/core/mail/replies";
import * as v from "valibot";
import type { Placement, SavedDraft, StoredMail, ThreadEntry } from "../drafts/model.ts";

const DRAFTS_CREATE = withUpload(
  restEndpoint("drafts.create", "POST", "/drafts", { units: 10, scopes: ["compose"] }),
);
const DRAFTS_UPDATE = withUpload(
  restEndpoint("drafts.update", "PUT", "/drafts/{id}", { units: 15, scopes: ["compose"] }),
);

const Saved = v.object({ id: GoogleId, message: v.object({ id: GoogleId, threadId: GoogleId }) });

const Thread = v.object({ messages: v.array(GmailMessage) });

const WHOLE = { query: { format: "full" }, maxReplyBytes: LARGE_REPLY_BYTES };

export const drafts = {
  getParent: { endpoints: [MESSAGES_GET, ATTACHMENTS_GET], run: getMessage },

  /** Apart from `getParent`, since an upstream may give a message's words and not its files. */
  getMessageWithFiles: { endpoints: [MESSAGES_GET, ATTACHMENTS_GET], run: getMessage },

  /** Oldest first. One that is only `helpful` is empty where reading it would cost a prompt. */
  getThread: {
    endpoints: [THREADS_GET],
    async run(session: Session, id: string, _need: "needed" | "helpful"): Promise<ThreadEntry[]> {
      const request = {
        ...WHOLE,
        endpoint: THREADS_GET,
        ids: { id },
        query: { format: "metadata" },
      };
      const { messages } = await read(session, { ...request, reply: Thread });
      return messages.map(({ id, payload, labelIds }) => ({
        id,
        headers: payload.headers,
        ...stateOf(labelIds),
      }));
    },
  },

  getDraft: {
    endpoints: [DRAFTS_GET, MESSAGES_GET, ATTACHMENTS_GET],
    async run(session: Session, id: string): Promise<StoredMail> {
      const request = { ...WHOLE, endpoint: DRAFTS_GET, ids: { id }, reply: GmailDraft };
      return toStoredMail(session, (await read(session, request)).message);
    },
  },

  /** It changes with every edit. */
  getDraftMessageId: {
    endpoints: [DRAFTS_GET],
    async run(session: Session, id: string): Promise<string> {
      const request = { endpoint: DRAFTS_GET, ids: { id }, query: { format: "minimal" } };
      return (await read(session, { ...request, reply: GmailDraft })).message.id;
    },
  },

  listSendAs: { endpoints: [SEND_AS_LIST], run: listSendAs },

  saveDraft: {
    endpoints: [...Object.values(DRAFTS_CREATE), PROFILE_GET],
    run: (session: Session, mail: OutgoingMail, { threadId }: Placement): Promise<SavedDraft> =>
      upload(session, DRAFTS_CREATE, mail, { threadId }),
  },

  replaceDraft: {
    endpoints: [...Object.values(DRAFTS_UPDATE), PROFILE_GET],
    run: (
      session: Session,
      draftId: string,
      mail: OutgoingMail,
      { threadId }: Placement,
      _editedRecipients: Partial<Recipients>,
    ): Promise<SavedDraft> => upload(session, DRAFTS_UPDATE, mail, { draftId, threadId }),
  },
};

async function getMessage(session: Session, id: string): Promise<StoredMail> {
  const request = { ...WHOLE, endpoint: MESSAGES_GET, ids: { id }, reply: GmailMessage };
  return toStoredMail(session, await read(session, request));
}

function toStoredMail(session: Session, message: GmailMessage): StoredMail {
  const { id, threadId, labelIds, payload, internalDate = Date.now() } = message;
  return {
    id,
    threadId,
    labelIds,
    payload,
    date: new Date(internalDate),
    load: partLoader(session, id),
  };
}

async function upload(
  session: Session,
  endpoints: MailEndpoints,
  mail: OutgoingMail,
  { draftId = "", threadId }: { draftId?: string; threadId?: string },
): Promise<SavedDraft> {
  const request = mailRequest(endpoints, composeMail(mail), (raw) => ({
    message: { raw, threadId },
  }));
  // Asked first, so that nothing can fail once the draft is saved.
  const linkTo = await viewUrls(session);
  const { id, message } = await change(session, { ...request, ids: { id: draftId }, reply: Saved });
  const viewUrl = linkTo(`drafts/${message.threadId}`);
  return { id, messageId: message.id, threadId: message.threadId, viewUrl };
}
