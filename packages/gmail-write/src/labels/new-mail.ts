import { epochSeconds, Failure, parseTime } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";

/** The threads that have received mail since `asOf`, found with one search. */
export async function threadsWithNewMail(
  mailbox: Pick<Mailbox, "findThreadIds">,
  asOf: string | undefined,
): Promise<Set<string>> {
  const since = asOf && parseTime(asOf);
  if (!since) return new Set();
  // The owner's own reply is not news. A contact form's mail is labelled as sent, but is in the inbox.
  const q = `after:${Math.max(0, epochSeconds(since))} -in:drafts (-in:sent OR in:inbox)`;
  const found = await mailbox.findThreadIds(q);
  if (found) return new Set(found);
  throw new Failure(
    "conflict",
    "Too much mail has come since asOf to check it, so nothing was changed. Search again for a new asOf.",
  );
}
