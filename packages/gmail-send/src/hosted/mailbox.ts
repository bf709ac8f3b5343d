import type { Session } from "@triptych-mcp/core/google";
import { callHosted, composeArguments } from "@triptych-mcp/core/google/hosted";
import { Identified } from "@triptych-mcp/core/google/rest";
import type { Mailbox } from "../mailbox.ts";
import { SEND_MESSAGE } from "./endpoints.ts";

export function hostedMailbox(session: Session): Mailbox {
  return {
    async send({ threadId, ...mail }) {
      await callHosted(
        session,
        SEND_MESSAGE,
        { ...composeArguments(mail), replyThreadId: threadId },
        Identified,
      );
    },
  };
}
