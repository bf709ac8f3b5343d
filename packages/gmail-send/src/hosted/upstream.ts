import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { SEND_MESSAGE } from "./endpoints.ts";
import { hostedMailbox } from "./mailbox.ts";

export const hosted: Upstream<Mailbox> = {
  serves: {
    send_email: { endpoints: [SEND_MESSAGE], without: ["from", "inReplyTo", "references"] },
  },
  open: async (session) => hostedMailbox(session),
};
