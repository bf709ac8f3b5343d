import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { Untrashed, untrashed } from "../untrashed.ts";

export const untrashMessage = defineTool({
  name: "untrash_message",
  title: "Untrash a message",
  description: "Take a message out of Trash.",
  uses: ["untrashMessage"],
  input: v.strictObject({ messageId: GmailId }),
  output: Untrashed,
  async run({ messageId }, { mailbox }) {
    return untrashed(await mailbox.untrashMessage(messageId));
  },
});
