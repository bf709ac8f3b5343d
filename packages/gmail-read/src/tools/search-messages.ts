import { described, SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { Find } from "../find/argument.ts";
import { defineTool } from "../mailbox.ts";
import { LISTING_OUTPUT } from "../paging/schemas.ts";
import { MessageRow } from "../searching/schemas.ts";

const { omitted: _, ...LISTING } = LISTING_OUTPUT;

export const searchMessages = defineTool({
  name: "search_messages",
  title: "Search messages",
  description:
    "Find just the messages that match, not their threads. With find, get one fact from each, such as a receipt's total.",
  uses: ["searchMessages", "readBody", "getQuotable", "listLabels"],
  input: v.strictObject({
    query: v.optional(SearchQuery),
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
