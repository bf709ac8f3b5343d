import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const trashThread = defineTool({
  name: "trash_thread",
  title: "Trash a conversation",
  description: "Move a conversation to Trash. untrash_thread restores it for 30 days.",
  destructive: true,
  uses: ["trashThread"],
  input: v.strictObject({ threadId: GmailId }),
  output: v.object({ status: v.picklist(["trashed"]) }),
  async run({ threadId }, { mailbox }) {
    await mailbox.trashThread(threadId);
    return { status: "trashed" } as const;
  },
});
