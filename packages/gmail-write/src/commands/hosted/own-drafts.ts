import { need, type Trial } from "@triptych-mcp/core/cli/selftest";
import { resultOf, type ToolCall } from "@triptych-mcp/core/cli/selftest/hosted";
import { GoogleId } from "@triptych-mcp/core/google";
import { composeArguments } from "@triptych-mcp/core/google/hosted";
import * as v from "valibot";
import { specimenDraft } from "../specimen.ts";

const Saved = v.object({
  id: GoogleId,
  threadId: v.optional(GoogleId),
  messageId: v.optional(GoogleId),
});

export type OwnDraft = Required<v.InferOutput<typeof Saved>>;

/** `inThread` is a thread of this run's, which needs no second trip to Trash. */
export async function saveDraft(
  trial: Trial,
  call: ToolCall,
  inThread?: string,
): Promise<OwnDraft> {
  const { id, threadId, messageId } = await resultOf(trial, call, Saved);
  if (!threadId || threadId !== inThread) {
    trial.made("a draft", async () =>
      resultOf(trial, ["trash_thread", { threadId: need(threadId, NO_THREAD) }], v.unknown()),
    );
  }
  const thread = need(threadId, NO_THREAD);
  // A thread's id is its first message's.
  return { id, threadId: thread, messageId: messageId ?? thread };
}

const NO_THREAD = "Google did not say which thread the draft is in.";

export async function firstDraft(trial: Trial): Promise<OwnDraft> {
  return saveDraft(trial, ["create_draft", composeArguments(await specimenDraft(trial))]);
}

/** The two ways in which the writer archives. On a draft they take nothing out of the inbox. */
export function archivings({ threadId, messageId }: OwnDraft): ToolCall[] {
  return [
    ["unlabel_thread", { threadId, labelIds: ["INBOX"] }],
    ["update_message_labels", { messageId, removeLabelIds: ["INBOX"] }],
  ];
}
