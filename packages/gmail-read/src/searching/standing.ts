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

const NO_REPLY = /\b(no|do[-_.]?not)[-_.]?reply\b[^\s@<]*@/i;
/** A report that the server is still trying. */
const DELAY = /\(delay\)|^(delivery delayed|delayed mail|warning:)/i;

export function standingOf(thread: ListedMessage[], isOwn: IsOwn): Standing {
  const messages = thread.filter(({ isDraft }) => !isDraft);
  const afterLastSend = messages.slice(messages.findLastIndex(isOwnSend) + 1);
  // An answer that was thrown away was still given, so Trash is looked at too.
  const last = messages.findLast(isTurn);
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

/** Whether a message passes the turn to the other side. A forward does only as the opening one. */
function isTurn(message: ListedMessage, index: number): boolean {
  const { headers, snippet } = message;
  if (automaticKind(headers) || readsAsReaction(headers, snippet)) return false;
  return !isNotice(message) && (index === 0 || !isOwnForward(message));
}

/** A receipt or an acknowledgement, which no person wrote and no one would read an answer to. */
function isNotice({ headers }: ListedMessage): boolean {
  const answered = headerValue(headers, "Reply-To") ?? headerValue(headers, "From") ?? "";
  return NO_REPLY.test(answered) || /^auto-/i.test(headerValue(headers, "Auto-Submitted") ?? "");
}

function whoOwes(last: ListedMessage, isOwn: IsOwn): Standing["waitingOn"] {
  const { headers, sentByOwner, isDiscarded } = last;
  if (isDiscarded || isListMail(headers)) return undefined;
  if (!sentByOwner) return "me";
  const namesOthers = (field: string): boolean => !addressesIn(headers, field).every(isOwn);
  if (["To", "Cc", "Bcc"].some(namesOthers)) return "them";
  // A note to self, unless a web form wrote it in the owner's name with the visitor in Reply-To.
  return namesOthers("Reply-To") ? "me" : undefined;
}
