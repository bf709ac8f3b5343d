import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { Untrashed, untrashed } from "../untrashed.ts";

export const untrashThread = defineTool({
  name: "untrash_thread",
  title: "Untrash a conversation",
  description: "Take a conversation out of Trash.",
  uses: ["untrashThread"],
  input: v.strictObject({ threadId: GmailId }),
  output: Untrashed,
  async run({ threadId }, { mailbox }) {
    return untrashed(await mailbox.untrashThread(threadId));
  },
});
