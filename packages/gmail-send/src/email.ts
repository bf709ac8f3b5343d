import type { Session } from "@triptych-mcp/core/google";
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

/** The same without its files' bytes: all that a person is shown and the journal hashes. */
export interface Summary extends Omit<Email, "attachments"> {
  attachments: { filename: string; size: number; sha256: string }[];
}

/** `ran` is false if Google answered with a prompt for the person, and so sent nothing. */
export interface Attempt {
  ran: boolean;
}

/** Hands an upstream the message for one request, with the journal's entry held around just that. */
export type Guarded = <T extends Attempt>(
  session: Session,
  dispatch: (email: Email) => Promise<T>,
) => Promise<T>;
