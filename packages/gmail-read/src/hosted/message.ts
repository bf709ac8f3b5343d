import { GoogleId, listOrEmpty } from "@triptych-mcp/core/google";
import type { Address } from "@triptych-mcp/core/mail";
import * as v from "valibot";
import { type LabelNames, nameLabels } from "../label-names.ts";
import type { Message, Omission } from "../model.ts";
import { unescapeSnippet } from "../snippet.ts";

// Google drops every field that is empty, so only an id is counted on.
const Text = v.optional(v.string(), "");
const Texts = listOrEmpty(v.string());
/** Google's JSON gives some whole numbers as strings. */
export const Count = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.integer());

export const HostedMessage = v.object({
  id: GoogleId,
  threadId: v.optional(GoogleId),
  sender: Text,
  toRecipients: Texts,
  ccRecipients: Texts,
  bccRecipients: Texts,
  addressDisplayNames: listOrEmpty(v.object({ displayName: Text, emailAddress: Text })),
  subject: Text,
  snippet: Text,
  date: Text,
  labelIds: Texts,
  plaintextBody: v.optional(v.string()),
  htmlBody: v.optional(v.string()),
  attachments: listOrEmpty(v.object({ id: Text, partId: Text, filename: Text, mimeType: Text })),
});
export type HostedMessage = v.InferOutput<typeof HostedMessage>;

export const Omitted = v.pipe(
  v.optional(
    v.object({
      omittedReasonCounts: listOrEmpty(
        v.object({
          // A reason is shown to the model, so only a constant's name is let through.
          reason: v.fallback(v.pipe(v.string(), v.regex(/^[A-Z_]{1,60}$/)), "UNSPECIFIED"),
          omittedCount: v.optional(Count, 1),
        }),
      ),
    }),
    {},
  ),
  v.transform(({ omittedReasonCounts }): Omission[] =>
    omittedReasonCounts.map(({ reason, omittedCount }) => ({ reason, count: omittedCount })),
  ),
);

export function toMessage(message: HostedMessage, names?: LabelNames): Message {
  const { id, threadId = id, subject, plaintextBody: plain, htmlBody: html } = message;
  const displayNames = new Map(
    message.addressDisplayNames.map((each) => [each.emailAddress, each.displayName]),
  );
  const named = (address: string): Address => ({ name: displayNames.get(address), address });
  return {
    id,
    threadId,
    sender: message.sender ? named(message.sender) : undefined,
    to: message.toRecipients.map(named),
    cc: message.ccRecipients.map(named),
    bcc: message.bccRecipients.map(named),
    subject,
    date: Number.isNaN(Date.parse(message.date)) ? undefined : new Date(message.date),
    snippet: unescapeSnippet(message.snippet),
    labels: nameLabels(message.labelIds, names),
    attachments: attachmentsOf(message),
    source: message,
    async readBody({ fullLinks }, later) {
      const { bodyFromText } = await import("@triptych-mcp/core/mail/body");
      return bodyFromText(
        { plain, html },
        { fullLinks, call: later?.call, sender: message.sender },
      );
    },
  };
}

export function attachmentsOf({ attachments }: HostedMessage): HostedMessage["attachments"] {
  return attachments.map(({ id, partId, filename, mimeType }, index) => ({
    id,
    partId: partId || String(index),
    filename: filename || `attachment-${partId || index}`,
    mimeType: mimeType || "application/octet-stream",
  }));
}
