import type { Exactly } from "@triptych-mcp/core/base";
import { Identified } from "@triptych-mcp/core/google";
import {
  COMPOSE_KEYS,
  composeArguments,
  hostedEndpoint,
  oneRound,
  withApprovals,
} from "@triptych-mcp/core/google/hosted";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";

/** Google's tool can also send a stored draft. That argument is absent, so mail leaves by value. */
const SEND_MESSAGE = hostedEndpoint("send_message", "changes", {
  units: 100,
  scopes: ["send"],
  argumentKeys: [...COMPOSE_KEYS, "replyThreadId"],
});

export const operations: OperationsFor<Mailbox> = {
  send: {
    endpoints: [SEND_MESSAGE],
    async run(session, guarded) {
      await withApprovals(session, (decision) =>
        guarded(session, ({ threadId, isMarkdown: _, ...mail }) => {
          const composed = composeArguments(mail satisfies Exactly<OutgoingMail, typeof mail>);
          const args = { ...composed, replyThreadId: threadId };
          return oneRound(session, SEND_MESSAGE, args, Identified, decision);
        }),
      );
    },
  },
};
