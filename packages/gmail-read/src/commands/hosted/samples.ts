import { need, type Trial } from "@triptych-mcp/core/cli/selftest";
import {
  type Answer,
  answerTo,
  resultOf,
  type ToolCall,
} from "@triptych-mcp/core/cli/selftest/hosted";
import { listOrEmpty } from "@triptych-mcp/core/google";
import {
  accountIn,
  HostedDraft,
  HostedMessage,
  HostedThread,
  Omitted,
} from "@triptych-mcp/core/google/hosted";
import * as v from "valibot";

export const NO_MAIL = "Google showed no mail. Outside mail needs a terminal, or grant.";

export const Page = v.object({
  threads: listOrEmpty(HostedThread),
  nextPageToken: v.optional(v.string()),
  omittedContent: Omitted,
});
type Page = v.InferOutput<typeof Page>;

const Drafts = v.object({ drafts: listOrEmpty(HostedDraft) });

const LIST_DRAFTS: ToolCall = ["list_drafts", { view: "DRAFT_VIEW_FULL", pageSize: 10 }];

export function searching(view: "MINIMAL" | "SUMMARY" | "IDS_ONLY", args: object = {}): ToolCall {
  return ["search_threads", { view: `THREAD_VIEW_${view}`, pageSize: 10, ...args }];
}

export function gettingThread(threadId: string): ToolCall {
  return ["get_thread", { threadId, messageFormat: "MINIMAL" }];
}

export function gettingMessage(messageId: string, messageFormat: string): ToolCall {
  return ["get_message", { messageId, messageFormat }];
}

export function searchIds(trial: Trial, args: object = {}): Promise<Page> {
  return resultOf(trial, searching("IDS_ONLY", args), Page);
}

// A listing is dear, so the ones that show whether Google asks also supply the samples.

export function idsAnswer(trial: Trial): Promise<Answer> {
  return answerTo(trial, searching("IDS_ONLY"));
}

export function draftsAnswer(trial: Trial): Promise<Answer> {
  return answerTo(trial, LIST_DRAFTS);
}

export async function newestIds(trial: Trial): Promise<Page> {
  const answer = await trial.once(idsAnswer);
  return answer.kind === "done" ? v.parse(Page, answer.content) : searchIds(trial);
}

export async function newestDrafts(trial: Trial): Promise<HostedDraft[]> {
  const answer = await trial.once(draftsAnswer);
  if (answer.kind === "done") return v.parse(Drafts, answer.content).drafts;
  return (await resultOf(trial, LIST_DRAFTS, Drafts)).drafts;
}

/** The newest threads, each with its newest message. */
export async function summaries(trial: Trial): Promise<HostedThread[]> {
  const { threads } = await resultOf(trial, searching("SUMMARY"), Page);
  need(threads[0], NO_MAIL);
  return threads;
}

export function getThread(trial: Trial, id: string): Promise<HostedThread> {
  return resultOf(trial, gettingThread(id), HostedThread);
}

export function getMessage(trial: Trial, id: string, format: string): Promise<HostedMessage> {
  return resultOf(trial, gettingMessage(id, format), HostedMessage);
}

/** A message from another domain than the mailbox's, which is what Google asks about. */
export function outsideMessage(content: unknown): HostedMessage | undefined {
  const thread = v.safeParse(HostedThread, content);
  const messages = thread.success ? thread.output.messages : [];
  const domainOf = (address = ""): string | undefined => address.split("@")[1]?.toLowerCase();
  const own = domainOf(accountIn(messages));
  return messages.find(({ sender }) => own && sender && domainOf(sender) !== own);
}
