import { change, type Session } from "@triptych-mcp/core/google";
import { Identified, mailRequest } from "@triptych-mcp/core/google/rest";
import { composeMail } from "@triptych-mcp/core/mail/compose";
import type { Mailbox } from "../mailbox.ts";
import { MESSAGES_SEND } from "./endpoints.ts";

export function restMailbox(session: Session): Mailbox {
  return {
    async send({ threadId, ...mail }) {
      const request = mailRequest(MESSAGES_SEND, composeMail(mail), (raw) => ({ raw, threadId }));
      await change(session, { ...request, reply: Identified });
    },
  };
}
