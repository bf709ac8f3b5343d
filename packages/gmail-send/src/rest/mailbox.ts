import { Identified } from "@triptych-mcp/core/gmail/shapes";
import { mailRequest } from "@triptych-mcp/core/gmail/upload";
import { change } from "@triptych-mcp/core/http/change";
import type { Session } from "@triptych-mcp/core/http/session";
import { composeMail } from "@triptych-mcp/core/mime/compose";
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
