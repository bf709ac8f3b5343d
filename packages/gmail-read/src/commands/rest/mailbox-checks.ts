import {
  assume,
  type Checks,
  callTool,
  MISSING_ID,
  need,
  refusalStatus,
  restCall,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import { Identified } from "@triptych-mcp/core/google";
import { GmailSendAs } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { findOne, getMessage, getThread, newestMessages } from "./samples.ts";

const Position = v.object({ historyId: v.string() });

export const MAILBOX_CHECKS: Checks = {
  async "A batch of up to 25 reads is answered at once"(trial) {
    const before = trial.exchanges.length;
    const { length } = await trial.once(newestMessages);
    const batches = trial.exchanges.slice(before).filter(({ request }) => request.parts);
    assume(batches.length === 1, "Some of its parts had to be asked for again.");
    return `${length} reads.`;
  },

  async "Gmail accepts the field masks of the reader's tools"(trial) {
    const Rows = v.object({ threads: v.array(Identified) });
    const { threads } = await callTool(trial, "search_threads", { pageSize: 1 }, Rows);
    await callTool(trial, "list_drafts", { pageSize: 1 }, v.unknown());
    await callTool(trial, "list_labels", {}, v.unknown());
    const threadId = need(threads[0], "The mailbox has no mail.").id;
    await callTool(trial, "get_thread", { threadId, messageFormat: "MINIMAL" }, v.unknown());
  },

  async "An empty list leaves out its key"(trial) {
    const query = { q: `subject:"${trial.title}"`, fields: "messages,nextPageToken" };
    const reply = await restCall(trial, "messages.list", { query }, v.looseObject({}));
    assume(!("messages" in reply), "The key is there.");
    return `HTTP ${trial.exchanges.at(-1)?.reply.status}.`;
  },

  async "An id that names nothing is a 404"(trial) {
    const status = await refusalStatus(getMessage(trial, MISSING_ID, "minimal"));
    assume(status === 404, `HTTP ${status ?? 200}.`);
  },

  async "A thread comes oldest first, under the id of its first message"(trial) {
    const sample = await trial.once(newestMessages);
    const reply = sample.find(
      ({ id, threadId }) => id !== threadId && sample.some((each) => each.id === threadId),
    );
    const { threadId } = need(reply, "No thread was begun and answered in the newest mail.");
    const [first] = await getThread(trial, threadId);
    assume(first?.id === threadId, "Another message comes first.");
  },

  "A thread holds its drafts, labelled DRAFT": (trial) => assumeInThread(trial, "DRAFT", "draft"),

  "A thread holds its trashed messages": (trial) => assumeInThread(trial, "TRASH", "mail in Trash"),

  async "The send-as list has the primary address"(trial) {
    const { sendAs } = await restCall(trial, "sendAs.list", {}, GmailSendAs);
    const primary = sendAs.find(({ isPrimary }) => isPrimary);
    assume(primary, "It is absent, or not marked as verified.");
    return `It has ${primary.name ? "a" : "no"} name.`;
  },

  async "History resumes from the profile's position, and an old one is a 404"(trial) {
    const since = (startHistoryId: string): Promise<unknown> =>
      restCall(trial, "history.list", { query: { startHistoryId, maxResults: 1 } }, Position);
    await since((await restCall(trial, "getProfile", {}, Position)).historyId);
    const status = need(await refusalStatus(since("1")), "Gmail still has all of the history.");
    assume(status === 404, `HTTP ${status}.`);
  },
};

async function assumeInThread(trial: Trial, label: string, what: string): Promise<void> {
  const { id, threadId } = await findOne(trial, { labelIds: label, includeSpamTrash: true }, what);
  const found = (await getThread(trial, threadId)).find((each) => each.id === id);
  assume(found?.labelIds.includes(label), found ? "It lacks the label." : "It is left out.");
}
