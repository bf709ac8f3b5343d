// Where a conversation stands, from the headers of its messages.
import { type Address, headerValue } from "@triptych-mcp/core/mail";
import {
  addressesIn,
  automaticKind,
  hasDraft,
  isListMail,
  isOwnForward,
  readsAsCalendarAnswer,
  readsAsOutlookNotice,
  readsAsReaction,
  subjectIn,
} from "@triptych-mcp/core/mail/replies";
import type { ListedMessage } from "../model.ts";

export type IsOwn = (person: { address: string }) => boolean;

export interface Standing {
  waitingOn?: "me" | "them";
  since?: Date;
  bounced: boolean;
  hasDraft: boolean;
}

const NO_REPLY_WORDS = [
  ...["no reply", "do not reply", "ne pas repondre", "no responder", "nao responda"],
  ...["non rispondere", "nicht antworten", "ikke svar"],
].map((words) => words.replaceAll(" ", "[-_.]?"));
/** In an address, before its @ or after it. */
const NO_REPLY = new RegExp(`(?<![a-z])(${NO_REPLY_WORDS.join("|")})(?![a-z])`, "i");
const RECIPIENTS = ["To", "Cc", "Bcc"];
/** The whole subject or text of a message that leaves a list. */
const LIST_COMMAND = /^\s*unsubscribe\s*$/i;
/** A report that the server is still trying. */
const DELAY =
  /\(delay\)|^(\[[^\]]{1,30}\]:?\s*)?(delivery delayed|delayed mail|warning:|zustellung verzögert|remise différée)/i;

export function standingOf(thread: ListedMessage[], isOwn: IsOwn): Standing {
  const messages = thread.filter(({ isDraft }) => !isDraft);
  const afterLastSend = messages.slice(messages.findLastIndex(isOwnSend) + 1);
  // An answer that was thrown away was still given, so Trash is looked at too.
  const last = messages.findLast((message, index) => isTurn(message, index, isOwn));
  // Gmail also sorts a person's mail wrongly at times, so its word counts only until the owner writes.
  const isBulk = last?.isSortedAsBulk && !messages.some(isOwnSend);
  const isOpen = last && !isBulk && !isSettledByCalendar(messages, last);
  const waitingOn = isOpen ? whoOwes(last, isOwn) : undefined;
  return {
    waitingOn,
    since: waitingOn && last?.date,
    bounced: afterLastSend.some(isFailedDelivery),
    hasDraft: hasDraft(thread),
  };
}

function isOwnSend({ sentByOwner, headers }: ListedMessage): boolean {
  return sentByOwner && !automaticKind(headers);
}

function isFailedDelivery({ headers }: ListedMessage): boolean {
  return automaticKind(headers) === "bounce" && !DELAY.test(subjectIn(headers));
}

/** Whether a message passes the turn to the other side. A forward or a note to self is no answer. */
function isTurn(message: ListedMessage, index: number, isOwn: IsOwn): boolean {
  const { headers, snippet } = message;
  if (automaticKind(headers) || readsAsReaction(headers, snippet)) return false;
  if (readsAsCalendarAnswer(headers, snippet) || readsAsOutlookNotice(headers, snippet))
    return false;
  if (isNotice(message) || isNoteToSelf(message, isOwn)) return false;
  return index === 0 || !isOwnForward(message);
}

/** The side that was invited has answered with its calendar, which asks for no answer in turn. */
function isSettledByCalendar(messages: ListedMessage[], last: ListedMessage): boolean {
  return messages
    .slice(messages.indexOf(last) + 1)
    .filter(({ sentByOwner }) => sentByOwner !== last.sentByOwner)
    .some(({ headers, snippet }) => readsAsCalendarAnswer(headers, snippet));
}

/** A web form also writes to the owner in the owner's name, but with its visitor in Reply-To. */
function isNoteToSelf({ headers, sentByOwner }: ListedMessage, isOwn: IsOwn): boolean {
  return sentByOwner && othersIn(headers, [...RECIPIENTS, "Reply-To"], isOwn).length === 0;
}

function othersIn(headers: ListedMessage["headers"], fields: string[], isOwn: IsOwn): Address[] {
  return fields.flatMap((field) => addressesIn(headers, field)).filter((each) => !isOwn(each));
}

/** A receipt or an acknowledgement, which no person wrote and no one would read an answer to. */
function isNotice({ headers }: ListedMessage): boolean {
  const [answered] = ["Reply-To", "From"].flatMap((field) => addressesIn(headers, field));
  const isGenerated =
    /^auto-/i.test(headerValue(headers, "Auto-Submitted") ?? "") ||
    (/^(bulk|junk)\b/i.test(headerValue(headers, "Precedence") ?? "") &&
      !headerValue(headers, "List-Id"));
  return isGenerated || (answered !== undefined && readsNoMail(answered));
}

function readsNoMail({ address }: Address): boolean {
  return NO_REPLY.test(address);
}

function whoOwes(last: ListedMessage, isOwn: IsOwn): Standing["waitingOn"] {
  const { headers, snippet, sentByOwner, isDiscarded } = last;
  if (isDiscarded || isListMail(headers)) return undefined;
  if (!sentByOwner) return "me";
  if ([subjectIn(headers), snippet].some((text) => LIST_COMMAND.test(text))) return undefined;
  const others = othersIn(headers, RECIPIENTS, isOwn);
  if (others.length === 0) return "me";
  return others.every(readsNoMail) ? undefined : "them";
}
