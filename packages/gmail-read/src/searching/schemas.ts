import * as v from "valibot";
import { HEADLINE_OUTPUT, MessageView, RECIPIENTS_OUTPUT } from "../view/schemas.ts";

const Text = v.optional(v.string());
const Texts = v.optional(v.array(v.string()));
const Mark = v.optional(v.boolean());

export const ThreadRow = v.object({
  id: v.string(),
  subject: Text,
  ...HEADLINE_OUTPUT,
  snippet: Text,
  messageCount: v.optional(v.number()),
  latestMessageId: Text,
  labels: Texts,
  unread: Mark,
  addressed: v.optional(v.picklist(["to", "cc", "list", "sent", "other"])),
  toRecipients: Texts,
  hasFiles: Mark,
  waitingOn: v.optional(v.picklist(["me", "them"])),
  since: Text,
  bounced: Mark,
  hasDraft: Mark,
});
export type ThreadRow = v.InferOutput<typeof ThreadRow>;

export const MessageRow = v.object({
  id: v.string(),
  threadId: v.string(),
  ...HEADLINE_OUTPUT,
  toRecipients: Texts,
  isDraft: Mark,
  subject: Text,
  snippet: Text,
  plaintextBody: Text,
  attachments: MessageView.entries.attachments,
  warnings: Texts,
  note: Text,
});
export type MessageRow = v.InferOutput<typeof MessageRow>;

export const DraftRow = v.object({
  id: v.string(),
  messageId: v.string(),
  threadId: v.string(),
  ...RECIPIENTS_OUTPUT,
  subject: v.optional(v.string()),
  date: v.optional(v.string()),
  snippet: v.optional(v.string()),
  note: v.optional(v.string()),
});
export type DraftRow = v.InferOutput<typeof DraftRow>;
