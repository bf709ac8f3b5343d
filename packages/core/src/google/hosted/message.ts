import * as v from "valibot";
import type { Address } from "../../mail/parse/addresses.ts";
import { encodedWord } from "../../mail/parse/encoded-word.ts";
import { isBareAddress } from "../../mail/parse/header-syntax.ts";
import type { Header } from "../../mail/parse/headers.ts";
import { mailboxKey, type SendAs } from "../../mail/replies/send-as.ts";
import { GoogleId, listOrEmpty } from "../shapes.ts";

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
  viewUrl: v.optional(v.string()),
  plaintextBody: v.optional(v.string()),
  htmlBody: v.optional(v.string()),
  raw: v.optional(v.string()),
  attachments: listOrEmpty(v.object({ id: Text, partId: Text, filename: Text, mimeType: Text })),
});
export type HostedMessage = v.InferOutput<typeof HostedMessage>;

export const HostedDraft = v.object({ ...HostedMessage.entries, messageId: v.optional(GoogleId) });
export type HostedDraft = v.InferOutput<typeof HostedDraft>;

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
  v.transform(({ omittedReasonCounts }) =>
    omittedReasonCounts.map(({ reason, omittedCount }) => ({ reason, count: omittedCount })),
  ),
);

export const HostedThread = v.object({
  id: GoogleId,
  messages: listOrEmpty(HostedMessage),
  messageCount: v.optional(Count),
  viewUrl: v.optional(v.string()),
  omittedContent: Omitted,
});
export type HostedThread = v.InferOutput<typeof HostedThread>;

export function dateOf({ date }: HostedMessage): Date | undefined {
  return Number.isNaN(Date.parse(date)) ? undefined : new Date(date);
}

/** The headers that Google's fields stand for, so that the rules for real headers can read them. */
export function headersOf(message: HostedMessage): Header[] {
  const names = new Map(
    message.addressDisplayNames.map((each) => [each.emailAddress, each.displayName]),
  );
  const people = (addresses: string[]): string =>
    addresses.map((address) => written({ name: names.get(address), address })).join(", ");
  return Object.entries({
    From: people(message.sender ? [message.sender] : []),
    To: people(message.toRecipients),
    Cc: people(message.ccRecipients),
    Bcc: people(message.bccRecipients),
    Subject: encoded(message.subject),
  }).flatMap(([name, value]) => (value ? { name, value } : []));
}

function written({ name, address }: Address): string {
  return name ? `${encoded(name)} <${address}>` : address;
}

/** Google has decoded the text. As an encoded word it is not decoded twice, or taken for syntax. */
function encoded(text: string): string {
  return text && encodedWord(text);
}

/** The mailbox's address, which Google gives only inside its links. */
export function accountIn(items: { viewUrl?: string }[]): string | undefined {
  return items
    .map(({ viewUrl = "" }) => /[?&]authuser=([^&#]+)/.exec(viewUrl)?.[1]?.replace(/%40/, "@"))
    .find((address) => address && isBareAddress(address));
}

/** The owner's addresses, as far as these messages show them. No signature is ever known. */
export function ownAddresses(messages: HostedMessage[]): SendAs[] {
  const used = messages.flatMap(({ labelIds, sender }) =>
    sender && labelIds.includes("SENT") ? sender : [],
  );
  const account = accountIn(messages) ?? used[0];
  if (!account) return [];
  const aliases = new Set(used.filter((each) => mailboxKey(each) !== mailboxKey(account)));
  return [account, ...aliases].map((address) => ({
    address,
    isDefault: address === account,
    isPrimary: address === account,
  }));
}

/**
 * The labels that a reply may go by. A contact form's mail is filed as sent, from the owner to the
 * owner. Where a file hides its Reply-To, it must not pass for the owner's own note.
 */
export function labelsForReply(message: HostedMessage): string[] {
  const { sender, toRecipients, attachments, labelIds } = message;
  const own = [sender, accountIn([message]) ?? sender].map(mailboxKey);
  const mayBeFormMail =
    attachments.length > 0 && toRecipients.some((each) => own.includes(mailboxKey(each)));
  return mayBeFormMail ? labelIds.filter((id) => id !== "SENT") : labelIds;
}
