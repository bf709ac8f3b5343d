import type { Session } from "@triptych-mcp/core/google";
import {
  dateOf,
  GET_MESSAGE,
  GET_THREAD,
  headersOf,
  labelsForReply,
  loadInline,
  ownAddresses,
  readThread,
  readWholeMessage,
  type Whole,
  withoutAsking,
} from "@triptych-mcp/core/google/hosted";
import { stateOf } from "@triptych-mcp/core/mail/replies";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { StoredMail, ThreadEntry } from "../drafts/model.ts";
import type { Mailbox } from "../mailbox.ts";

export const parents: OperationsFor<Mailbox> = {
  getParent: {
    endpoints: [GET_MESSAGE],
    run: async (session, id) => toStoredMail(await readWholeMessage(session, id)),
  },

  getThread: {
    endpoints: [GET_THREAD],
    async run(session, id, need) {
      if (need === "needed") return entriesOf(session, id);
      return (await withoutAsking(session, (quiet) => entriesOf(quiet, id))) ?? [];
    },
  },
};

async function entriesOf(session: Session, threadId: string): Promise<ThreadEntry[]> {
  const { messages } = await readThread(session, threadId, "MINIMAL");
  return messages.map((message) => ({
    id: message.id,
    headers: headersOf(message),
    lacksHeaders: true,
    ownAddresses: ownAddresses([message]),
    ...stateOf(message.labelIds),
  }));
}

export function toStoredMail({ fields, headers, payload }: Whole): StoredMail {
  return {
    id: fields.id,
    threadId: fields.threadId ?? fields.id,
    labelIds: labelsForReply(fields),
    date: dateOf(fields) ?? new Date(),
    payload: payload ?? {
      partId: "",
      mimeType: "text/plain",
      filename: "",
      size: 0,
      headers,
      parts: [],
    },
    load: loadInline,
    lacksHeaders: !payload,
    ownAddresses: ownAddresses([fields]),
  };
}
