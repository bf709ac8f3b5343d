// Where a conversation stands, from the headers of its messages.
import { headerValue } from "@triptych-mcp/core/mail";
import {
  addressesIn,
  automaticKind,
  hasDraft,
  isListMail,
  isOwnForward,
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
const NO_REPLY = new RegExp(`(?<![a-z])(${NO_REPLY_WORDS.join("|")})(?![a-z])[^\\s@<]{0,64}@`, "i");
const RECIPIENTS = ["To", "Cc", "Bcc"];
/** The whole subject or text of a message that leaves a list. */
const LIST_COMMAND = /^\s*unsubscribe\s*$/i;
/** A report that the server is still trying. */
const DELAY = /\(delay\)|^(delivery delayed|delayed mail|warning:)/i;

export function standingOf(thread: ListedMessage[], isOwn: IsOwn): Standing {
  const messages = thread.filter(({ isDraft }) => !isDraft);
  const afterLastSend = messages.slice(messages.findLastIndex(isOwnSend) + 1);
  // An answer that was thrown away was still given, so Trash is looked at too.
  const last = messages.findLast((message, index) => isTurn(message, index, isOwn));
  // Gmail also sorts a person's mail wrongly at times, so its word counts only until the owner writes.
  const isBulk = last?.isSortedAsBulk && !messages.some(isOwnSend);
  const waitingOn = last && !isBulk ? whoOwes(last, isOwn) : undefined;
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
  if (isNotice(message) || isNoteToSelf(message, isOwn)) return false;
  return index === 0 || !isOwnForward(message);
}

/** A web form also writes to the owner in the owner's name, but with its visitor in Reply-To. */
function isNoteToSelf({ headers, sentByOwner }: ListedMessage, isOwn: IsOwn): boolean {
  return sentByOwner && !namesOthers(headers, [...RECIPIENTS, "Reply-To"], isOwn);
}

function namesOthers(headers: ListedMessage["headers"], fields: string[], isOwn: IsOwn): boolean {
  return !fields.flatMap((field) => addressesIn(headers, field)).every(isOwn);
}

/** A receipt or an acknowledgement, which no person wrote and no one would read an answer to. */
function isNotice({ headers }: ListedMessage): boolean {
  const answered = headerValue(headers, "Reply-To") ?? headerValue(headers, "From") ?? "";
  return NO_REPLY.test(answered) || /^auto-/i.test(headerValue(headers, "Auto-Submitted") ?? "");
}

function whoOwes(last: ListedMessage, isOwn: IsOwn): Standing["waitingOn"] {
  const { headers, snippet, sentByOwner, isDiscarded } = last;
  if (isDiscarded || isListMail(headers)) return undefined;
  if (!sentByOwner) return "me";
  if ([subjectIn(headers), snippet].some((text) => LIST_COMMAND.test(text))) return undefined;
  return namesOthers(headers, RECIPIENTS, isOwn) ? "them" : "me";
}
