import type { Exactly } from "@triptych-mcp/core/base";
import { change, Identified, restEndpoint, type Session } from "@triptych-mcp/core/google";
import { mailRequest, withUpload } from "@triptych-mcp/core/google/rest";
import { composeMail, type OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { Guarded } from "../email.ts";

const MESSAGES_SEND = withUpload(
  restEndpoint("messages.send", "POST", "/messages/send", { units: 100, scopes: ["send"] }),
);

export const operations = {
  /** One dispatch. A `Failure` whose outcome is `not_applied` proves that nothing was sent. */
  send: {
    endpoints: Object.values(MESSAGES_SEND),
    async run(session: Session, guarded: Guarded): Promise<void> {
      await guarded(session, async ({ threadId, isMarkdown: _, ...mail }) => {
        const message = composeMail(mail satisfies Exactly<OutgoingMail, typeof mail>);
        const request = mailRequest(MESSAGES_SEND, message, (raw) => ({ raw, threadId }));
        await change(session, { ...request, reply: Identified });
        return { ran: true };
      });
    },
  },
};
