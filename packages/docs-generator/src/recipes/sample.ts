import assert from "node:assert/strict";
import type { Mailbox, StoredMessage } from "@triptych-mcp/sandbox";

/** The first message of the sample mailbox with this subject, as a search would have found it. */
export function messageAbout(mailbox: Mailbox, subject: string): StoredMessage {
  const message = mailbox.messages().find(({ parsed }) => parsed.subject === subject);
  assert(message, `The sample mailbox has no message about ${subject}`);
  return message;
}

export function lastSent(mailbox: Mailbox): StoredMessage {
  const message = mailbox.sent().at(-1);
  assert(message, "Nothing was sent");
  return message;
}
