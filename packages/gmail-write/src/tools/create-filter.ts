import { SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { LabelNameOrId } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const createFilter = defineTool({
  name: "create_filter",
  title: "Create a filter",
  description: "Label, archive or mark read all future mail that matches a Gmail search.",
  destructive: true,
  uses: ["listLabels", "createLabel", "listFilters", "createFilter"],
  input: v.strictObject({
    query: SearchQuery,
    addLabel: v.optional(LabelNameOrId),
    createMissing: v.optional(v.boolean()),
    skipInbox: v.optional(v.boolean()),
    markRead: v.optional(v.boolean()),
  }),
  output: v.object({ status: v.picklist(["created"]), filterId: v.string(), note: v.string() }),
  async run(input, { mailbox }) {
    const { addFilter } = await import("../filters/add.ts");
    const filterId = await addFilter(mailbox, input);
    const note = "It acts on new mail only. For what is there already, use modify_labels by query.";
    return { status: "created", filterId, note } as const;
  },
});
