import type { Sandbox } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import type { Agent } from "./agent.ts";
import { heading, remark } from "./screen.ts";

const Row = v.object({
  id: v.string(),
  subject: v.string(),
  addressed: v.string(),
  messageCount: v.number(),
  waitingOn: v.optional(v.string()),
  bounced: v.optional(v.boolean()),
  hasDraft: v.optional(v.boolean()),
});
type Row = v.InferOutput<typeof Row>;
const Search = v.object({ asOf: v.string(), threads: v.array(Row) });

const idsOf = (rows: Row[]): string[] => rows.map(({ id }) => id);
const subjectsOf = (rows: Row[]): string => rows.map(({ subject }) => `"${subject}"`).join(", ");

export async function triage(agent: Agent, { mailbox }: Sandbox): Promise<void> {
  heading("A morning: sort the new mail with one approval");
  const search = { query: "in:inbox newer_than:2d", pageSize: 50 };
  const { asOf, threads } = await agent.call("search_threads", search, Search);
  const lists = threads.filter(({ addressed }) => addressed === "list");
  const toAnswer = threads.filter((row) => row.waitingOn === "me" && row.messageCount > 1);

  await mailbox.deliver(
    { subject: `Re: ${lists.at(-1)?.subject}`, text: "Maya, didn't you have one last year?" },
    { threadId: lists.at(-1)?.id },
  );
  remark("While the person decides, someone writes to her in one of the list's conversations.");
  const changes = [
    { threadIds: idsOf(toAnswer), addLabels: ["To answer"] },
    { threadIds: idsOf(lists), removeLabels: ["INBOX", "UNREAD"] },
  ];
  const Filed = v.object({ status: v.literal("applied"), skippedIds: v.tuple([v.string()]) });
  await agent.call("modify_labels", { changes, createMissing: true, asOf }, Filed);
}

export async function followUp(agent: Agent): Promise<void> {
  heading("Who owes me an answer?");
  const search = { query: "in:sent older_than:8d", waitingOn: "them", pageSize: 50 };
  const { threads } = await agent.call("search_threads", search, Search);
  const bounced = threads.filter((row) => row.bounced);
  const due = threads.filter((row) => !row.bounced && !row.hasDraft);
  remark(`Still waiting, an out-of-office answer aside: ${subjectsOf(due)}.`);
  remark(`Never arrived: ${subjectsOf(bounced)}.`);

  heading("Save the follow-ups as drafts, with one approval");
  const body = "Have you had a chance to look at this?";
  const drafts = due.map(({ id }) => ({ replyToThreadId: id, body, includeSignature: true }));
  await agent.call("create_drafts", { drafts }, v.object({ status: v.literal("drafts_saved") }));
}
