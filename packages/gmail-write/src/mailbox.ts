import { type MailboxOf, toolDefiner } from "@triptych-mcp/core/server";
import type { operations } from "./rest/operations.ts";
import type { FLAGS, Services } from "./settings.ts";

/** All that the writer's tools can ask of Gmail, which is never to send. REST has every operation. */
export type Mailbox = MailboxOf<typeof operations>;

export const defineTool = toolDefiner<Mailbox, Services, typeof FLAGS>();
