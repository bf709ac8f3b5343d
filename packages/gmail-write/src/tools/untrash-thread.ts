import { GmailId } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";
import { Untrashed, untrashed } from "../untrashed.ts";

export const untrashThread = defineTool({
  name: "untrash_thread",
  title: "Untrash a conversation",
  description: "Take a conversation out of Trash.",
  input: v.strictObject({ threadId: GmailId }),
  output: Untrashed,
  async run({ threadId }, { mailbox }: Context) {
    return untrashed(await mailbox.untrash("thread", threadId));
  },
});
