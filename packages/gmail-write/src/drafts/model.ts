import type { LoadPart, MailPart } from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";

/** The parts of a draft that a caller gave. The body always comes in both forms or in neither. */
export type DraftFields = Partial<
  Pick<OutgoingMail, "to" | "cc" | "bcc" | "subject" | "text" | "html">
> &
  Pick<OutgoingMail, "attachments"> & { from?: string };

/** A message in the mailbox that a draft is made from: a parent, or the draft as it was. */
export interface StoredMail {
  id: string;
  threadId: string;
  labelIds: string[];
  date: Date;
  payload: MailPart;
  load: LoadPart;
}

/** Where a new draft belongs. */
export interface Placement {
  threadId?: string;
  replyToMessageId?: string;
}

export interface SavedDraft {
  id: string;
  messageId?: string;
  threadId?: string;
  viewUrl?: string;
  /** What was asked for and could not be done. */
  warning?: string;
}
