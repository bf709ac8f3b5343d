import { FileName, MAX_ATTACHMENTS } from "@triptych-mcp/core/attachments";
import { bodyText, described, GmailId, headerText, listOf } from "@triptych-mcp/core/base";
import { MAX_BODY_CHARS, MAX_RECIPIENTS, MAX_SUBJECT_CHARS } from "@triptych-mcp/core/mail";
import * as v from "valibot";

const Addresses = v.optional(listOf(headerText(500), MAX_RECIPIENTS));
const Flag = v.optional(v.boolean());
const Text = v.optional(v.string());
const Texts = v.array(v.string());

export const SendRequest = v.strictObject({
  body: v.optional(described(bodyText(MAX_BODY_CHARS), "Your words alone.")),
  bodyFormat: v.optional(v.picklist(["text", "markdown"])),
  threadId: v.optional(GmailId),
  messageId: v.optional(GmailId),
  replyAll: Flag,
  without: v.optional(
    described(listOf(headerText(500), MAX_RECIPIENTS), "Addresses to leave out."),
  ),
  forwardMessageId: v.optional(GmailId),
  draftId: v.optional(GmailId),
  unsubscribeMessageId: v.optional(GmailId),
  to: Addresses,
  cc: Addresses,
  bcc: Addresses,
  subject: v.optional(headerText(MAX_SUBJECT_CHARS)),
  attachFiles: v.optional(listOf(FileName, MAX_ATTACHMENTS)),
  omitSignature: Flag,
  omitQuote: Flag,
  omitFiles: Flag,
  dropFormatting: Flag,
});
export type SendRequest = v.InferOutput<typeof SendRequest>;

/** Whether it says what the message holds or whom it goes to, which a draft or a list says itself. */
export function givesContent({ body, subject, to, cc, bcc, attachFiles }: SendRequest): boolean {
  return [body, subject, to, cc, bcc, attachFiles].flat().some(Boolean);
}

export const PreparedSend = v.object({
  arguments: v.object({
    to: Texts,
    cc: Texts,
    bcc: Texts,
    subject: v.string(),
    body: v.string(),
    bodyFormat: v.string(),
    from: Text,
    threadId: Text,
    inReplyTo: Text,
    references: v.optional(Texts),
    attachments: v.optional(v.array(v.object({ filename: v.string(), sha256: v.string() }))),
  }),
  save: v.optional(
    v.object({
      attachments: v.array(
        v.object({ messageId: v.string(), partId: v.string(), saveAs: v.string() }),
      ),
    }),
  ),
  discard: v.optional(v.object({ messageId: v.string() })),
  warnings: v.optional(Texts),
});
export type PreparedSend = v.InferOutput<typeof PreparedSend>;
