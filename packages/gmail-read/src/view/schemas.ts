import { described } from "@triptych-mcp/core/base";
import * as v from "valibot";

/** The arguments that get_thread and get_message share. */
export const READING_INPUT = {
  messageFormat: v.optional(
    described(
      v.picklist(["PLAIN_TEXT", "METADATA_ONLY", "MINIMAL", "FULL_CONTENT", "RAW"]),
      "Default PLAIN_TEXT. MINIMAL: snippets. No RAW.",
    ),
  ),
  format: v.optional(
    described(v.picklist(["full", "minimal", "metadata"]), "Alias of messageFormat."),
  ),
  includeQuoted: v.optional(v.boolean()),
  fullLinks: v.optional(v.boolean()),
  pageToken: v.optional(v.string()),
};

export const Last = v.pipe(v.number(), v.integer(), v.minValue(0));

const Text = v.optional(v.string());
const Texts = v.optional(v.array(v.string()));

export const HEADLINE_OUTPUT = { sender: Text, senderName: Text, date: Text };
export const RECIPIENTS_OUTPUT = { toRecipients: Texts, ccRecipients: Texts, bccRecipients: Texts };

/** A message as a model sees it. */
export const MessageView = v.object({
  id: v.string(),
  threadId: Text,
  ...HEADLINE_OUTPUT,
  replyTo: Text,
  ...RECIPIENTS_OUTPUT,
  subject: Text,
  labels: Texts,
  automatic: v.optional(v.picklist(["reply", "bounce"])),
  snippet: Text,
  plaintextBody: Text,
  attachments: v.optional(
    v.array(
      v.object({
        partId: v.string(),
        filename: v.string(),
        mimeType: v.string(),
        size: v.optional(v.number()),
      }),
    ),
  ),
  invitation: v.optional(
    v.object({
      title: Text,
      start: v.string(),
      end: Text,
      location: Text,
      organizer: Text,
      repeats: Text,
      status: v.optional(v.picklist(["cancelled", "proposal", "answer"])),
      note: Text,
    }),
  ),
  unsubscribe: Text,
  unsubscribeMailto: Text,
  viewUrl: Text,
  warnings: Texts,
  note: Text,
});
export type MessageView = v.InferOutput<typeof MessageView>;
