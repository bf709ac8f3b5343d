import { localTime, unlessEmpty } from "@triptych-mcp/core/base";
import {
  type Address,
  HIDDEN_TEXT_WARNING,
  SHORTENED,
  stripInvisible,
} from "@triptych-mcp/core/mail";
import type { Content, Invitation, Message } from "../model.ts";
import { clip } from "../paging/fit.ts";
import type { Pager } from "../paging/pager.ts";
import type { HEADLINE_OUTPUT, MessageView, RECIPIENTS_OUTPUT } from "./schemas.ts";

const LINKS_NOTE = `fullLinks gives each ${SHORTENED} whole.`;

const SNIPPET_CHARS = 120;
const NAME_CHARS = 100;
const ADDRESS_CHARS = 254;

/** A stranger's short text on one line, without what a person could not see in it. */
export function shortText(text: string | undefined, most: number): string | undefined {
  return unlessEmpty(
    clip(
      stripInvisible(text ?? "")
        .text.replace(/[\r\n]+/g, " ")
        .trim(),
      most,
    ),
  );
}

export function subjectText(subject: string | undefined, pager: Pager): string | undefined {
  return shortText(subject, Math.min(1000, pager.fieldChars));
}

export function snippetText({ snippet }: Message): string | undefined {
  return shortText(stripInvisible(snippet).text.replace(/\s+/g, " "), SNIPPET_CHARS);
}

/** The address stands apart from the name, which anyone can make look like an address. */
export function headline({
  sender,
  date,
}: Message): Pick<MessageView, keyof typeof HEADLINE_OUTPUT> {
  return {
    sender: shortText(sender?.address, ADDRESS_CHARS),
    senderName: shortText(sender?.name, NAME_CHARS),
    date: date && localTime(date),
  };
}

export function recipients({
  to,
  cc,
  bcc,
}: Message): Pick<MessageView, keyof typeof RECIPIENTS_OUTPUT> {
  const bare = (list: Address[]): string[] | undefined =>
    unlessEmpty(list.flatMap(({ address }) => shortText(address, ADDRESS_CHARS) ?? []));
  return { toRecipients: bare(to), ccRecipients: bare(cc), bccRecipients: bare(bcc) };
}

function otherReplyTo({ sender, replyTo = [] }: Message): string | undefined {
  const addresses = replyTo.map(({ address }) => address).join(", ");
  const isSender = addresses.toLowerCase() === sender?.address.toLowerCase();
  return isSender ? undefined : shortText(addresses, ADDRESS_CHARS);
}

function viewInvitation(invitation: Invitation, pager: Pager): Invitation {
  const most = Math.min(500, Math.floor(pager.fieldChars / 2));
  return {
    ...invitation,
    title: shortText(invitation.title, most),
    location: shortText(invitation.location, most),
    organizer: shortText(invitation.organizer, ADDRESS_CHARS),
    repeats: shortText(invitation.repeats, NAME_CHARS),
  };
}

/** "metadata" leaves out every word that the sender wrote, and "snippet" all but the first few. */
export type Detail = "metadata" | "snippet" | Content;

export function viewMessage(message: Message, detail: Detail, pager: Pager): MessageView {
  const { id, threadId, labels, unsubscribe = "" } = message;
  const metadata = {
    id,
    threadId,
    ...headline(message),
    replyTo: otherReplyTo(message),
    viewUrl: message.viewUrl,
    ...recipients(message),
    labels: unlessEmpty(labels),
    automatic: message.automatic,
  };
  if (detail === "metadata") return metadata;
  const subject = subjectText(message.subject, pager);
  if (detail === "snippet") return { ...metadata, subject, snippet: snippetText(message) };

  const names = [
    message.subject,
    message.sender?.name,
    detail.invitation?.title,
    detail.invitation?.location,
    ...message.attachments.map(({ filename }) => filename),
  ];
  const warnings = new Set(detail.warnings);
  if (stripInvisible(names.join(" ")).hadHiddenText) warnings.add(HIDDEN_TEXT_WARNING);
  const attachments = message.attachments.map(({ partId, filename, mimeType, size }) => ({
    partId,
    filename: shortText(filename, 255) ?? `attachment-${partId}`,
    mimeType: shortText(mimeType, NAME_CHARS) ?? "",
    size,
  }));
  return {
    ...metadata,
    subject,
    plaintextBody: unlessEmpty(detail.text.toWellFormed()),
    attachments: unlessEmpty(attachments),
    invitation: detail.invitation && viewInvitation(detail.invitation, pager),
    unsubscribe: shortText(unsubscribe, pager.fieldChars),
    unsubscribeMailto: message.unsubscribeMailto,
    warnings: unlessEmpty([...warnings]),
    note: detail.hasShortenedLinks && detail.text.includes(SHORTENED) ? LINKS_NOTE : undefined,
  };
}
