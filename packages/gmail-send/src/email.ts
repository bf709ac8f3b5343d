import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";

/**
 * All that leaves in one send. A new field does not compile until each upstream, the confirmation
 * text and the fingerprint have said what they do with it.
 */
export interface Email extends Omit<OutgoingMail, "replyTo" | "otherHeaders"> {
  threadId?: string;
  /** Whether `html` formats the text. Otherwise it only repeats it. */
  isMarkdown: boolean;
}
