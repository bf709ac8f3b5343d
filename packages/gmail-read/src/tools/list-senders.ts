import { described, SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

const Text = v.optional(v.string());

export const listSenders = defineTool({
  name: "list_senders",
  title: "List senders",
  description:
    "Count a search's messages by sender, largest first, with how to unsubscribe. from:name finds an address.",
  uses: ["findMessageIds", "peekMessages", "listLabels"],
  input: v.strictObject({
    query: v.optional(SearchQuery),
    top: v.optional(described(v.pipe(v.number(), v.integer(), v.minValue(0)), "Default 10.")),
  }),
  output: v.object({
    senders: v.array(
      v.object({
        address: v.string(),
        name: Text,
        count: v.number(),
        unsubscribe: Text,
        unsubscribeMessageId: Text,
      }),
    ),
    total: v.number(),
    uncounted: v.number(),
    more: v.optional(v.boolean()),
    retryAfterSeconds: v.optional(v.number()),
    note: Text,
  }),
  async run({ query = "", top = 10 }, context) {
    const { largestSenders } = await import("../senders/largest.ts");
    return largestSenders(context, query, top);
  },
});
