import { GmailId, invalidInput, listOf } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { threadsWithNewMail } from "../labels/new-mail.ts";
import { IN_GIVEN_ORDER, Report, report, runSteps } from "../labels/report.ts";
import { AsOf, MOST_OVER_HOSTED } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const moveThreads = defineTool({
  name: "move_threads",
  title: "Move to Trash, Spam or the inbox",
  description:
    "Move conversations to Trash or Spam, which Gmail empties after 30 days, or back to the inbox. Pass the search's asOf.",
  destructive: true,
  uses: ["moveThreads"],
  needs: { asOf: ["findThreadIds"] },
  input: v.strictObject({
    threadIds: listOf(GmailId, 100),
    to: v.picklist(["trash", "spam", "inbox"]),
    asOf: v.optional(AsOf),
  }),
  output: Report,
  narrow: ({ upstream }) =>
    upstream === "hosted" ? { most: { threadIds: MOST_OVER_HOSTED } } : {},
  async run({ threadIds, to, asOf }, context) {
    const { mailbox, call, fits } = context;
    if (threadIds.length === 0) throw invalidInput("Give at least one id in threadIds.");
    const given = [...new Set(threadIds)];
    const withNewMail = await threadsWithNewMail(context, asOf);
    const ids = given.filter((id) => !withNewMail.has(id));
    const progress = await runSteps(mailbox.moveThreads(ids, to), ids, call);
    const skippedIds = given.filter((id) => withNewMail.has(id));
    return report(progress, { fits, skippedIds, whenPartial: IN_GIVEN_ORDER });
  },
});
