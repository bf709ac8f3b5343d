import { described, GmailId, listOf } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { Omitted } from "../paging/listing.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { MessageView } from "../view/message-view.ts";
import { Last, readingOf, resultKey } from "../view/reading-options.ts";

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
    const ids = [...new Set(threadIds)];
    const scope = ["threads", ids];
    const reading = readingOf(scope, { last, fullLinks, pageToken });
    const { pageOfThreads } = await import("../paging/threads.ts");
    return pager.resume(resultKey(scope, reading), pageToken, (keep) =>
      pageOfThreads(pager, scope, ids, { mailbox, call, reading, keep }),
    );
  },
});
