import { Identified } from "@triptych-mcp/core/gmail/shapes";
import { callHosted } from "@triptych-mcp/core/hosted/call";
import { composeArguments } from "@triptych-mcp/core/hosted/compose";
import type { Session } from "@triptych-mcp/core/http/session";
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
