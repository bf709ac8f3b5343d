import { GmailId, invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

const Texts = v.array(v.string());

export const prepareReply = defineTool({
  name: "prepare_reply",
  title: "Prepare a reply",
  description:
    "Work out the recipients, subject and threading of a reply to a thread's last message, or to one message. Add a body and pass the result unchanged to send_email. Sends nothing.",
  uses: ["getParents", "ownAddresses"],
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
  async run({ threadId, messageId, replyAll = false }, { mailbox, pager }) {
    const of = messageId ? { messageId } : threadId && { threadId };
    if (!of || (threadId && messageId)) throw invalidInput("Give one of threadId and messageId.");
    const [candidates, ownAddresses, { replyTo }] = await Promise.all([
      mailbox.getParents(of),
      mailbox.ownAddresses(),
      import("../reply.ts"),
    ]);

    const { references, ...reply } = replyTo(candidates, ownAddresses, replyAll);
    // Mailers thread by the first id and the newest ones, so a chain that is too long loses its middle.
    const [first, ...later] = references;
    const newest = pager.fit(later.reverse(), { ...reply, references: [first] });
    return { ...reply, references: first ? [first, ...newest.reverse()] : undefined };
  },
});
