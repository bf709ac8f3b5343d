import { Failure } from "@triptych-mcp/core/base";
import { type Address, type Header, headerValue, onOneLine } from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import {
  addressesIn,
  findSendAs,
  idsIn,
  isSameSubject,
  type Recipients,
  type SendAs,
  senderHeaders,
  subjectIn,
  writableAddresses,
} from "@triptych-mcp/core/mail/replies";
import { hasReplySubject } from "./readdressed.ts";
import type { DraftEdit } from "./schemas.ts";
import { verifiedAlias } from "./sender.ts";

/** Headers that composing writes afresh, or that Gmail adds. Every other one is carried over. */
const REWRITTEN =
  /^(from|reply-to|to|cc|bcc|subject|date|in-reply-to|references|message-id|mime-version|received|content-.*)$/i;

export function editedHeaders(
  headers: Header[],
  edit: DraftEdit,
  given: Partial<Recipients>,
  sendAs: SendAs[],
): Omit<OutgoingMail, "text" | "html" | "attachments"> & { leavesThread: boolean } {
  const people = (field: keyof Recipients): Address[] =>
    edit.clear?.includes(field) ? [] : (given[field] ?? keptAddresses(headers, field));
  const oldSubject = onOneLine(subjectIn(headers));
  const subject = edit.subject ?? oldSubject;
  const leavesThread = isAnswer(headers) && !isSameSubject(subject, oldSubject);
  const keptIds = (name: string): string[] => (leavesThread ? [] : idsIn(headers, name));
  return {
    ...editedSender(headers, edit.from, sendAs),
    to: people("to"),
    cc: people("cc"),
    bcc: people("bcc"),
    subject,
    inReplyTo: keptIds("In-Reply-To")[0],
    references: keptIds("References"),
    otherHeaders: headers
      .filter(({ name }) => /^[\w-]+$/.test(name) && !REWRITTEN.test(name))
      .map(({ name, value }) => ({ name, value: onOneLine(value) })),
    leavesThread,
  };
}

function isAnswer(headers: Header[]): boolean {
  return hasReplySubject(headers) || Boolean(headerValue(headers, "In-Reply-To"));
}

/** A Reply-To that came with the old address goes with it. One that the person chose stays. */
function editedSender(
  headers: Header[],
  from: string | undefined,
  sendAs: SendAs[],
): Pick<OutgoingMail, "from" | "replyTo"> {
  const replyTo = keptAddresses(headers, "Reply-To");
  if (!from) return { from: keptAddresses(headers, "From")[0], replyTo };
  const old = findSendAs(sendAs, addressesIn(headers, "From")[0]?.address ?? "");
  const usual = old ? senderHeaders(old, sendAs).replyTo : [];
  const isChosen = replyTo.some(({ address }) => usual.every((each) => each.address !== address));
  return { ...senderHeaders(verifiedAlias(sendAs, from), sendAs), ...(isChosen && { replyTo }) };
}

function keptAddresses(headers: Header[], field: string): Address[] {
  const people = writableAddresses(headers, field);
  if (people) return people;
  throw new Failure(
    "unsupported",
    `The draft's ${field} holds an address that is malformed or not ASCII, which an edit would lose. Give that field too, or edit in Gmail.`,
  );
}
