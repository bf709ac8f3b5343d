import { Failure } from "@triptych-mcp/core/base";
import { planReply } from "@triptych-mcp/core/mail/replies";
import type { Pager } from "../paging/pager.ts";
import { openConversation, type Sources } from "./conversation.ts";
import { addressed, type Envelope, fitReferences } from "./envelope.ts";
import { threadedByIdAlone } from "./without-headers.ts";

/** A reply without its body. It has no room for a warning, so it refuses where it is in doubt. */
export async function bareReply(
  input: { threadId?: string; messageId?: string; replyAll?: boolean },
  { mailbox, pager, sendsHeaders }: { mailbox: Sources; pager: Pager; sendsHeaders: boolean },
): Promise<Envelope & { threadId: string }> {
  const conversation = await openConversation(mailbox, input);
  const plan = planReply(conversation, { replyAll: input.replyAll });
  if (plan.unusable > 0) {
    throw new Failure(
      "unsupported",
      "An address that this reply needs is malformed or not ASCII. Leave out replyAll, or use prepare_send, which keeps the others.",
    );
  }
  const { threadId, lacksHeaders, sentByOwner } = conversation.parent;
  if (lacksHeaders && !sentByOwner) {
    throw new Failure(
      "unsupported",
      "Google's server does not show the Reply-To of mail with files, so the recipient is not certain. Use prepare_send, which answers the sender and says so.",
    );
  }
  const reply = { ...addressed(plan, plan.subject), threadId, inReplyTo: plan.inReplyTo };
  if (!sendsHeaders) return threadedByIdAlone(reply);
  return { ...reply, references: fitReferences(plan.references, reply, pager) };
}
