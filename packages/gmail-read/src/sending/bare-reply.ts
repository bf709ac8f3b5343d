import { Failure } from "@triptych-mcp/core/base";
import { planReply } from "@triptych-mcp/core/mail/replies";
import type { Pager } from "../paging/pager.ts";
import { openConversation, type Sources } from "./conversation.ts";
import { addressed, type Envelope, fitReferences } from "./envelope.ts";

/** A reply without its body. It has no room for a warning, so it leaves no one out in silence. */
export async function bareReply(
  input: { threadId?: string; messageId?: string; replyAll?: boolean },
  mailbox: Sources,
  pager: Pager,
): Promise<Envelope & { threadId: string }> {
  const conversation = await openConversation(mailbox, input);
  const plan = planReply(conversation, { replyAll: input.replyAll });
  if (plan.unusable > 0) {
    throw new Failure(
      "unsupported",
      "An address that this reply needs is malformed or not ASCII. Leave out replyAll, or use prepare_send, which keeps the others.",
    );
  }
  const { threadId } = conversation.parent;
  const reply = { ...addressed(plan, plan.subject), threadId, inReplyTo: plan.inReplyTo };
  return { ...reply, references: fitReferences(plan.references, reply, pager) };
}
