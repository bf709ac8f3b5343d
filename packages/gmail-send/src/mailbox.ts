import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { ToolContext } from "@triptych-mcp/core/server";
import type { Guards } from "./guards/guards.ts";

export interface Services {
  guards: Guards;
  filesDir?: string;
}

export type Context = ToolContext<Mailbox> & Services;

export interface Email extends OutgoingMail {
  threadId?: string;
}

/** All that the sender asks of Gmail. */
export interface Mailbox {
  /** One dispatch. A `Failure` whose outcome is `not_applied` proves that nothing was sent. */
  send(email: Email): Promise<void>;
}
