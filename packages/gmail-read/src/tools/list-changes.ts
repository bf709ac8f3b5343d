import { described } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

const ChangeType = v.picklist(["added", "deleted", "labelsAdded", "labelsRemoved"]);
const Text = v.optional(v.string());

export const listChanges = defineTool({
  name: "list_changes",
  title: "List changes",
  description:
    "What arrived, was relabelled or deleted since a cursor. Without one, returns a first cursor. Keep each new cursor; call again while more is true.",
  uses: ["listHistory", "getProfile"],
  needs: { label: ["listLabels"], summary: ["peekMessages"] },
  input: v.strictObject({
    cursor: Text,
    types: v.optional(v.array(ChangeType)),
    label: Text,
    summary: v.optional(described(v.boolean(), "Describe each arrival.")),
  }),
  output: v.object({
    changes: v.array(
      v.object({
        type: ChangeType,
        messageId: v.string(),
        threadId: v.string(),
        labels: v.optional(v.array(v.string())),
        sender: Text,
        subject: Text,
        snippet: Text,
      }),
    ),
    cursor: v.string(),
    more: v.optional(v.boolean()),
  }),
  async run(wanted, context) {
    const { pageOfChanges } = await import("../paging/changes.ts");
    return pageOfChanges(context, wanted);
  },
});
