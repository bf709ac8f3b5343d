import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

const Texts = v.array(v.string());

export const prepareReply = defineTool({
  name: "prepare_reply",
  title: "Prepare a reply",
  description:
    "Only a reply's recipients, subject and threading, for send_email. prepare_send builds the whole message.",
  uses: ["getCandidates", "getSource"],
  usesIfServed: ["listSendAs"],
  input: v.strictObject({
    threadId: v.optional(GmailId),
    messageId: v.optional(GmailId),
    replyAll: v.optional(v.boolean()),
  }),
  output: v.object({
    to: Texts,
    cc: Texts,
    bcc: Texts,
    subject: v.string(),
    threadId: v.string(),
    inReplyTo: v.optional(v.string()),
    references: v.optional(Texts),
  }),
  async run(input, context) {
    const { bareReply } = await import("../sending/bare-reply.ts");
    return bareReply(input, context);
  },
});
