import { withoutReplyPrefixes } from "@triptych-mcp/core/mail/replies";

export const NEW_CONVERSATION = "With its new subject, this draft starts a new conversation.";

/** Gmail keeps a message in a thread only while it has the thread's subject. */
export function isSameSubject(one: string, other: string): boolean {
  const bare = (subject: string): string =>
    withoutReplyPrefixes(subject.replace(/\s+/g, " ").trim());
  return bare(one) === bare(other);
}
