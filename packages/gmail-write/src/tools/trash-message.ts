import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const trashMessage = defineTool({
  name: "trash_message",
  title: "Trash a message",
  description: "Move a message to Trash. untrash_message restores it for 30 days.",
  destructive: true,
  uses: ["trashMessage"],
  input: v.strictObject({ messageId: GmailId }),
  output: v.object({ status: v.picklist(["trashed"]) }),
  async run({ messageId }, { mailbox }) {
    await mailbox.trashMessage(messageId);
    return { status: "trashed" } as const;
  },
});
