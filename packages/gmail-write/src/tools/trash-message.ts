import { GmailId } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";

export const trashMessage = defineTool({
  name: "trash_message",
  title: "Trash a message",
  description: "Move a message to Trash. untrash_message restores it for 30 days.",
  destructive: true,
  input: v.strictObject({ messageId: GmailId }),
  output: v.object({ status: v.picklist(["trashed"]) }),
  async run({ messageId }, { mailbox }: Context) {
    await mailbox.trash("message", messageId);
    return { status: "trashed" } as const;
  },
});
