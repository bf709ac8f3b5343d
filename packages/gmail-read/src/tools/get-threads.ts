import { described, GmailId, listOf } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { Omitted, PARTIAL_OUTPUT } from "../paging/schemas.ts";
import { Last, MessageView } from "../view/schemas.ts";
import { warmUpMeanwhile } from "../warm-up/index.ts";

const MOST_THREADS = 25;
const USUAL_LAST = 3;

export const getThreads = defineTool({
  name: "get_threads",
  title: "Read many conversations",
  description:
    "Read the newest messages of several conversations, without repeated quotes or signatures. Recipients show only where the people change.",
  uses: ["getThreads", "readBody"],
  input: v.strictObject({
    threadIds: listOf(GmailId, MOST_THREADS),
    last: v.optional(described(Last, "Messages of each. Default 3.")),
    fullLinks: v.optional(v.boolean()),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    threads: v.array(
      v.object({
        id: v.string(),
        subject: v.optional(v.string()),
        messageCount: v.number(),
        labels: v.optional(v.array(v.string())),
        messages: v.array(MessageView),
        omitted: Omitted,
      }),
    ),
    failed: v.optional(v.array(v.object({ id: v.string(), category: v.string() }))),
    retryAfterSeconds: v.optional(v.number()),
    ...PARTIAL_OUTPUT,
  }),
  async run({ threadIds, last = USUAL_LAST, fullLinks, pageToken }, { mailbox, call, pager }) {
    const { pageOfThreads } = await import("../paging/threads.ts");
    const { readingOf, resultKey } = await import("../view/reading-options.ts");
    warmUpMeanwhile();
    const ids = [...new Set(threadIds)];
    const scope = ["threads", ids];
    const reading = readingOf(scope, { last, fullLinks, pageToken });
    return pager.resume(resultKey(scope, reading), pageToken, (keep) =>
      pageOfThreads(pager, scope, ids, { mailbox, call, reading, keep }),
    );
  },
});
