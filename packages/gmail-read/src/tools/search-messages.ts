import { described, SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { Find } from "../find/argument.ts";
import { defineTool } from "../mailbox.ts";
import { LISTING_OUTPUT } from "../paging/listing.ts";
import { MessageRow } from "../searching/schemas.ts";

const { omitted: _, ...LISTING } = LISTING_OUTPUT;

export const searchMessages = defineTool({
  name: "search_messages",
  title: "Search single messages",
  description:
    "Find just the messages that match, not their conversations, newest first. Each has a snippet, or with find its passages: use that for one fact from many, such as receipts' totals.",
  uses: ["searchMessages", "readBody", "getQuotable", "listLabels"],
  input: v.strictObject({
    query: v.optional(described(SearchQuery, "As in search_threads.")),
    pageSize: v.optional(described(v.pipe(v.number(), v.integer()), "Default 10, at most 50.")),
    find: Find,
    includeBody: v.optional(v.boolean()),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({ messages: v.array(MessageRow), ...LISTING }),
  async run({ find, ...search }, context) {
    const { findMessages } = await import("../searching/find-messages.ts");
    return findMessages(context, { ...search, find: find?.trim() || undefined });
  },
});
