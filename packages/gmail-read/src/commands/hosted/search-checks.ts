import { epochSeconds } from "@triptych-mcp/core/base";
import { assume, type Checks, need, type Trial } from "@triptych-mcp/core/cli/selftest";
import { resultOf } from "@triptych-mcp/core/cli/selftest/hosted";
import { dateOf, type HostedThread } from "@triptych-mcp/core/google/hosted";
import {
  getThread,
  NO_MAIL,
  newestDrafts,
  Page,
  searchIds,
  searching,
  summaries,
} from "./samples.ts";

const MESSAGES_IN_A_ROW = 5;
const MARGIN_SECONDS = 60;

export const SEARCH_CHECKS: Checks = {
  async "A summary shows a thread's newest message"(trial) {
    const row = (await trial.once(summaries)).find(({ messageCount = 0 }) => messageCount > 1);
    const { id, messages } = need(row, "The newest threads have one message each.");
    const whole = (await getThread(trial, id)).messages;
    const later = whole.slice(whole.findIndex((each) => each.id === messages.at(-1)?.id) + 1);
    assume(
      later.every(({ labelIds }) => labelIds.includes("TRASH")),
      "A later one is in the thread.",
    );
  },

  async "THREAD_VIEW_IDS_ONLY lists every thread that a summary does"(trial) {
    const shown = await trial.once(summaries);
    const listed = (await trial.once(twoPages)).flat();
    assume(
      shown.every(({ id }) => listed.includes(id)),
      "It leaves one out.",
    );
  },

  async "A page token leads on to other threads"(trial) {
    const [first = [], second] = await trial.once(twoPages);
    const next = need(second, "The mailbox has only one page of threads.");
    assume(!next.some((id) => first.includes(id)), "A thread is on both pages.");
  },

  async "after: takes epoch seconds"(trial) {
    const dated = (await trial.once(summaries)).flatMap(({ id, messages, messageCount }) => {
      const date = messages[0] && dateOf(messages[0]);
      return date ? { id, at: epochSeconds(date), messageCount } : [];
    });
    const { id, at } = need(dated[0], NO_MAIL);
    const after = await searchIds(trial, { query: `after:${at - MARGIN_SECONDS}`, pageSize: 50 });
    const found = after.threads.map((each) => each.id);
    // A longer thread may have a newer message that Google left out of its summary.
    const oldest = dated.findLast(
      (each) => each.messageCount === 1 && each.at < at - 2 * MARGIN_SECONDS,
    );
    assume(found.includes(id), "A thread from that time is missing.");
    const older = need(oldest, "Google showed no older thread of one message.");
    assume(!found.includes(older.id), "A thread from before that time is there.");
  },

  async "Another view shows a long thread's oldest five messages"(trial) {
    const { threads } = await resultOf(trial, searching("MINIMAL", { pageSize: 50 }), Page);
    const long = threads.find(({ messageCount = 0 }) => messageCount > MESSAGES_IN_A_ROW);
    const row = need(long, "The newest threads have at most five messages each.");
    const shown = untrashedIds(row);
    const oldest = untrashedIds(await getThread(trial, row.id)).slice(0, shown.length);
    assume(shown.join() === oldest.join(), "It shows others.");
  },

  async "messageCount leaves out drafts"(trial) {
    const drafts = await newestDrafts(trial);
    const reply = drafts.find(({ subject }) => /^re:/i.test(subject));
    const threadId = need(reply?.threadId, "The newest drafts are no replies.");
    assumeCounted(await getThread(trial, threadId));
  },

  async "messageCount agrees with a thread that has trashed mail"(trial) {
    const { threads } = await searchIds(trial, { query: "in:trash", includeTrash: true });
    assumeCounted(await getThread(trial, need(threads[0], "The mailbox has no mail in Trash.").id));
  },

  async "in:spam finds nothing"(trial) {
    const { threads } = await searchIds(trial, { query: "in:spam" });
    assume(threads.length === 0, "Google lists spam.");
    return "An empty Spam folder would give the same.";
  },
};

/** Read just after the summaries, so that mail which arrives meanwhile matters little. */
async function twoPages(trial: Trial): Promise<string[][]> {
  const first = await searchIds(trial);
  const { nextPageToken: pageToken } = first;
  const pages = pageToken ? [first, await searchIds(trial, { pageToken, pageSize: 50 })] : [first];
  return pages.map(({ threads }) => threads.map(({ id }) => id));
}

function untrashedIds({ messages }: HostedThread): string[] {
  return messages.flatMap(({ id, labelIds }) => (labelIds.includes("TRASH") ? [] : id));
}

/** The reader reports a count above the messages shown as mail that Google withholds. */
function assumeCounted({ messages, messageCount }: HostedThread): void {
  assume(
    messageCount === messages.length,
    `It counts ${messageCount ?? "nothing"} and shows ${messages.length}. Withheld mail would do that too.`,
  );
}
