import { type MailboxOf, toolDefiner } from "@triptych-mcp/core/server";
import type { operations } from "./rest/operations.ts";
import type { FLAGS, Services } from "./settings.ts";

/** All that the reader's tools can ask of Gmail. REST has every operation, so it is the one that says what they are. */
export type Mailbox = MailboxOf<typeof operations>;

export const defineTool = toolDefiner<Mailbox, Services, typeof FLAGS>();
