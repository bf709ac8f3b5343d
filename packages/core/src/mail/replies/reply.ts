import { isMessageId, MAX_REFERENCES, messageIdsIn, onOneLine } from "../parse/header-syntax.ts";
import { type Header, headerValue, subjectIn } from "../parse/headers.ts";
import { stripInvisible } from "../parse/invisible.ts";
import type { Parent } from "./parent.ts";
import {
  checkWithout,
  type RecipientChoices,
  type ReplyRecipients,
  replyRecipients,
} from "./recipients.ts";
import { aliasFor, type SendAs } from "./send-as.ts";
import { withoutForwardPrefixes, withoutReplyPrefixes } from "./subject.ts";

export interface Threading {
  inReplyTo?: string;
  references: string[];
}

export interface Conversation {
  parent: Parent;
  /** The parent's thread, oldest first, or as much of it as is known. */
  thread: Parent[];
  /** Empty where the mailbox does not tell. */
  sendAs: SendAs[];
}

/** All of a reply but its body. */
export interface ReplyPlan extends ReplyRecipients, Threading {
  alias?: SendAs;
  subject: string;
}

const UNTHREADED =
  "The message has no valid Message-ID, so the recipients' mail programs may not thread the reply.";
const REPLY_TO_UNKNOWN =
  "Google's server does not show the Reply-To of mail with files, so this goes to its sender. Check the recipients.";

export function planReply(
  { parent, thread, sendAs }: Conversation,
  choices: RecipientChoices,
): ReplyPlan {
  checkWithout(choices.without ?? [], [parent, ...thread]);
  const recipients = replyRecipients(parent, sendAs, choices);
  const threading = replyThreading(parent.headers);
  const isToGiven = choices.replacesUsual && choices.to?.length;
  const doubts = parent.lacksHeaders
    ? [!parent.sentByOwner && !isToGiven && REPLY_TO_UNKNOWN]
    : [!threading.inReplyTo && UNTHREADED];
  return {
    ...recipients,
    ...threading,
    alias: aliasFor(parent, thread, sendAs),
    subject: replySubject(parent.headers),
    warnings: [...recipients.warnings, ...doubts.filter((doubt) => doubt !== false)],
  };
}

/** RFC 5322 §3.6.4. A long chain keeps its root and its newest ids. */
export function replyThreading(headers: Header[]): Threading {
  const idsIn = (name: string): string[] => idsOf(headerValue(headers, name) ?? "");
  const [inReplyTo] = idsIn("Message-ID");
  const ancestors =
    idsIn("References").length > 0 ? idsIn("References") : idsIn("In-Reply-To").slice(0, 1);
  const chain = [...new Set(ancestors)].filter((id) => id !== inReplyTo).concat(inReplyTo ?? []);
  return {
    inReplyTo,
    references: [...chain.slice(0, 1), ...chain.slice(1).slice(1 - MAX_REFERENCES)],
  };
}

/** Some mailers leave out the brackets. */
function idsOf(header: string): string[] {
  if (/[<>]/.test(header)) return messageIdsIn(header);
  const ids = header.split(/\s+/).map((id) => `<${id}>`);
  return ids.every(isMessageId) ? ids : [];
}

export function replySubject(headers: Header[]): string {
  return prefixed("Re:", withoutReplyPrefixes, headers);
}

export function forwardSubject(headers: Header[]): string {
  return prefixed("Fwd:", withoutForwardPrefixes, headers);
}

function prefixed(
  prefix: string,
  withoutRepeats: (subject: string) => string,
  headers: Header[],
): string {
  // Gmail threads by subject, so it stays as it is unless it hides words from whoever approves it.
  const { text, hadHiddenText } = stripInvisible(subjectIn(headers));
  const subject = onOneLine(hadHiddenText ? text : subjectIn(headers));
  return `${prefix} ${withoutRepeats(subject)}`.trimEnd();
}
