import { epochSeconds, Failure, parseTime } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";

const MOST_NEW_MESSAGES = 10_000;

/** The threads that have received mail since `asOf`, found with one search. */
export async function threadsWithNewMail(
  mailbox: Pick<Mailbox, "findMessages">,
  asOf: string | undefined,
): Promise<Set<string>> {
  const since = asOf && parseTime(asOf);
  if (!since) return new Set();
  // The owner's own reply is not news. A contact form's mail is labelled as sent, but is in the inbox.
  const q = `after:${Math.max(0, epochSeconds(since))} -in:drafts (-in:sent OR in:inbox)`;
  const found = await mailbox.findMessages({ q, includeSpamTrash: true }, MOST_NEW_MESSAGES);
  if (found.length <= MOST_NEW_MESSAGES) return new Set(found.map(({ threadId }) => threadId));
  throw new Failure(
    "conflict",
    "Over 10,000 messages have come since asOf, so nothing was changed. Search again for a new asOf.",
  );
}
