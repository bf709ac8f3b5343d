import { GmailId } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";

export const trashThread = defineTool({
  name: "trash_thread",
  title: "Trash a conversation",
  description: "Move a conversation to Trash. untrash_thread restores it for 30 days.",
  destructive: true,
  input: v.strictObject({ threadId: GmailId }),
  output: v.object({ status: v.picklist(["trashed"]) }),
  async run({ threadId }, { mailbox }: Context) {
    await mailbox.trash("thread", threadId);
    return { status: "trashed" } as const;
  },
});
