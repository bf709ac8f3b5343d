import { GmailId } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";
import { Untrashed, untrashed } from "../untrashed.ts";

export const untrashMessage = defineTool({
  name: "untrash_message",
  title: "Untrash a message",
  description: "Take a message out of Trash.",
  input: v.strictObject({ messageId: GmailId }),
  output: Untrashed,
  async run({ messageId }, { mailbox }: Context) {
    return untrashed(await mailbox.untrash("message", messageId));
  },
});
