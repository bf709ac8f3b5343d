import { convert } from "html-to-text";
import * as v from "valibot";
import { buildMail, type MailSpec } from "../build-mail.ts";
import { escapeHtml } from "../html.ts";
import type { Mailbox, Submission } from "../mailbox/mailbox.ts";
import { addressesIn, type StoredMessage } from "../mailbox/message.ts";
import type { Call } from "./call.ts";
import { ToolError } from "./errors.ts";
import { plainTextOf, senderOf, viewUrl } from "./views.ts";

const MAX_ATTACHMENT_BYTES = 25 * 1024 * 1024;
const IMAGE_TAG = /<img\b[^<>]*>/gi;
const OWN_IMAGE = /\ssrc=["']?cid:att\d/i;

const Address = v.pipe(v.string(), v.regex(/^[^\s@<>,;]+@[^\s@<>,;]+$/, "Use a bare address."));
const Addresses = v.optional(v.array(Address), []);
const Attachment = v.strictObject({
  content: v.pipe(v.string(), v.regex(/^[\w+/-]*={0,2}$/, "Use base64.")),
  filename: v.optional(v.string()),
  mimeType: v.optional(v.string()),
  inline: v.optional(v.boolean()),
});

export const ComposeInput = v.object({
  to: Addresses,
  cc: Addresses,
  bcc: Addresses,
  body: v.optional(v.string()),
  htmlBody: v.optional(v.string()),
  attachments: v.optional(v.array(Attachment), []),
});

export const SIGNATURE_INPUT = { includeSignature: v.optional(v.boolean()) };

export type Outgoing = Omit<MailSpec, "to" | "cc" | "bcc"> &
  Record<"to" | "cc" | "bcc", string[]> & { threadId?: string };

export function compose(
  input: v.InferOutput<typeof ComposeInput> & { subject?: string },
): Outgoing {
  const attachments = input.attachments.map((file, index) => ({
    filename: file.filename,
    contentType: file.mimeType,
    content: Buffer.from(file.content, "base64"),
    cid: file.inline ? `att${index}` : undefined,
  }));
  if (attachments.reduce((sum, { content }) => sum + content.length, 0) > MAX_ATTACHMENT_BYTES) {
    throw new ToolError("Attachments may total 25 MB at most.");
  }
  const { to, cc, bcc, subject, body: text } = input;
  const html = input.htmlBody?.replace(IMAGE_TAG, (tag) => (OWN_IMAGE.test(tag) ? tag : ""));
  return { to, cc, bcc, subject, text, html, attachments };
}

/** Puts the default address's signature under the words, in each body that there is. */
export function signed(mail: Outgoing, { sendAs }: Mailbox): Outgoing {
  const signature = sendAs.all.find(({ isDefault }) => isDefault)?.signature;
  if (!signature) return mail;
  return {
    ...mail,
    text: `${mail.text ?? ""}\n\n-- \n${convert(signature, { wordwrap: false })}`,
    html: mail.html && `${mail.html}<div class="gmail_signature">${signature}</div>`,
  };
}

/** Sets the thread and the reply headers. A missing subject stays missing. */
export function asReply(mail: Outgoing, { parsed, threadId }: StoredMessage): Outgoing {
  const { messageId, references } = parsed;
  return {
    ...mail,
    threadId,
    inReplyTo: messageId,
    references: [references ?? [], messageId ?? []].flat(),
  };
}

export function replySubject({ parsed: { subject = "" } }: StoredMessage): string {
  return /^re:/i.test(subject) ? subject : `Re: ${subject}`;
}

/** Whom a reply goes to when the caller does not say. */
export function replyRecipients(parent: StoredMessage): string[] {
  const { to, replyTo, from } = parent.parsed;
  return addressesIn(parent.labelIds.includes("SENT") ? to : (replyTo ?? from));
}

/** Puts the original's text under the new words, in each body that there is. */
export function withOriginal(mail: Outgoing, original: StoredMessage): Outgoing {
  const date = new Date(original.internalDate).toUTCString();
  const attribution = `On ${date}, ${senderOf(original)} wrote:`;
  const words = plainTextOf(original).trimEnd();
  const text = `${mail.text ?? ""}\n\n${attribution}\n${words.replace(/^/gm, "> ")}`;
  if (!mail.html) return { ...mail, text };
  const quote = `<blockquote>${escapeHtml(words).replaceAll("\n", "<br>")}</blockquote>`;
  const html = `${mail.html}<div class="gmail_quote">${escapeHtml(attribution)}${quote}</div>`;
  return { ...mail, html, text: mail.text && text };
}

export function givenOr(given: string[], otherwise: string[]): string[] {
  return given.length > 0 ? given : otherwise;
}

export async function submission(mail: Outgoing, mailbox: Mailbox): Promise<Submission> {
  const { threadId, ...spec } = mail;
  const raw = await buildMail({ ...spec, from: `${mailbox.name} <${mailbox.address}>` });
  return { raw, threadId };
}

/** A draft's `messageId` is reported but not in Google's schema, so it is usually left out. */
export function receipt(message: StoredMessage, { mailbox, hosted }: Call): object {
  const { id, draftId, threadId } = message;
  return {
    id: draftId ?? id,
    threadId,
    viewUrl: viewUrl(message, mailbox),
    ...(draftId && hosted.settings.optionalFields === "all" && { messageId: id }),
  };
}
