import type { Call } from "@triptych-mcp/core/base";
import type { LoadPart, MailPart } from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { ThreadMessage } from "@triptych-mcp/core/mail/replies";

/** What drafting takes from a tool's context, beside the mailbox. */
export interface Surroundings {
  call: Call;
  timeZone(): string;
  filesDir?: string;
}

/** A message in the mailbox that a draft is made from: a parent, or the draft as it was. */
export interface StoredMail {
  id: string;
  threadId: string;
  labelIds: string[];
  date: Date;
  payload: MailPart;
  load: LoadPart;
}

/** A message of a thread, by its headers alone. */
export interface ThreadEntry extends ThreadMessage {
  id: string;
}

/** Where a draft belongs. With neither field, it is a conversation of its own. */
export interface Placement {
  threadId?: string;
  /** For an upstream that threads and quotes a reply itself. */
  replyToMessageId?: string;
}

/** A draft that has passed every check, and is not saved yet. */
export interface ReadyDraft {
  mail: OutgoingMail;
  placement: Placement;
  /** They hold no word of the mail. */
  warnings: string[];
}

export interface SavedDraft {
  id: string;
  messageId?: string;
  threadId?: string;
  viewUrl?: string;
}
