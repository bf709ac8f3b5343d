import { type MailboxOf, toolDefiner } from "@triptych-mcp/core/server";
import type { operations } from "./rest/operations.ts";
import type { FLAGS, Services } from "./settings.ts";

/** All that the sender can ask of Gmail. REST has every operation, so it defines them. */
export type Mailbox = MailboxOf<typeof operations>;

export const defineTool = toolDefiner<Mailbox, Services, typeof FLAGS>();
