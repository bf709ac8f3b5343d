import { type MailboxOf, toolDefiner } from "@triptych-mcp/core/server";
import type { operations } from "./rest/operations.ts";
import type { FLAGS, Services } from "./settings.ts";

/** All that the reader's tools can ask of Gmail. REST has every operation, so it defines them. */
export type Mailbox = MailboxOf<typeof operations>;

const define = toolDefiner<Mailbox, Services, typeof FLAGS>();

/** Every call tells the pager whose mail it serves, so that what waits goes with its credential. */
export const defineTool: typeof define = (tool) =>
  define({
    ...tool,
    run(input, context) {
      context.pager.shelf.serve(context.grant);
      return tool.run(input, context);
    },
  });
