import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { MESSAGES_SEND } from "./endpoints.ts";

export const rest: Upstream<Mailbox> = {
  serves: { send_email: { endpoints: Object.values(MESSAGES_SEND) } },
  open: async (session) => (await import("./mailbox.ts")).restMailbox(session),
};
