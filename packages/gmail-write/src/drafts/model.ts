import type { Call } from "@triptych-mcp/core/base";
import type { LoadPart, MailPart } from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import type { SendAs, ThreadMessage } from "@triptych-mcp/core/mail/replies";

/** What drafting takes from a tool's context, beside the mailbox. */
export interface Surroundings {
  call: Call;
  timeZone(): string;
  filesDir?: string;
  /** Google's MCP server builds the message: it signs, quotes and threads it, and sets no header of ours. */
  isHosted: boolean;
}

/** A message in the mailbox that a draft is made from: a parent, or the draft as it was. */
export interface StoredMail {
  id: string;
  threadId: string;
  labelIds: string[];
  date: Date;
  payload: MailPart;
  load: LoadPart;
  /** The upstream gave only its people and its subject. */
  lacksHeaders?: boolean;
  /** Where the mailbox does not list the owner's addresses: those that this message shows. */
  ownAddresses?: SendAs[];
}

/** A message of a thread, by its headers alone. */
export interface ThreadEntry extends ThreadMessage, Pick<StoredMail, "ownAddresses"> {
  id: string;
}

/** Where a draft belongs. With no thread and no parent, it is a conversation of its own. */
export interface Placement {
  threadId?: string;
  /** For an upstream that threads and quotes a reply itself. */
  replyToMessageId?: string;
  /** For one that adds the signature itself. */
  includeSignature?: boolean;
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
