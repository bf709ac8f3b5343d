import { epochSeconds, Failure, invalidInput, parseTime } from "@triptych-mcp/core/base";
import type { ToolContext } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";

const CLOCK_SLACK_MS = 60_000;

/** The threads that have received mail since `asOf`, found with one search. */
export async function threadsWithNewMail(
  { mailbox, googlesTime }: ToolContext<Pick<Mailbox, "findThreadIds">>,
  asOf: string | undefined,
): Promise<Set<string>> {
  const since = asOf && parseTime(asOf);
  if (!since) return new Set();
  // The owner's own reply is not news. A contact form's mail is labelled as sent, but is in the inbox.
  const q = `after:${Math.max(0, epochSeconds(since))} -in:drafts (-in:sent OR in:inbox)`;
  const found = await mailbox.findThreadIds(q);
  if (since.getTime() > googlesTime() + CLOCK_SLACK_MS) {
    throw invalidInput(
      "asOf is in the future, so it would protect no thread, and nothing was changed. Pass it as search_threads gave it.",
    );
  }
  if (found) return new Set(found);
  throw new Failure(
    "conflict",
    "Too much mail has come since asOf to check it, so nothing was changed. Search again for a new asOf.",
  );
}
