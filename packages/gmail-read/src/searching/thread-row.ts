import { localTime, unlessEmpty } from "@triptych-mcp/core/base";
import { isListMail, isOneOf } from "@triptych-mcp/core/mail/replies";
import type { ListedMessage, Message, ThreadSummary } from "../model.ts";
import type { Pager } from "../paging/pager.ts";
import { headline, recipients, snippetText, subjectText } from "../view/message-view.ts";
import type { ThreadRow } from "./schemas.ts";
import { type IsOwn, standingOf } from "./standing.ts";

export const MOST_RECIPIENTS = 3;

interface RowOptions {
  pager: Pager;
  withWords: boolean;
  /** The message shown is one that matched, and the rest of its thread may not have been fetched. */
  isPartial: boolean;
  /** Absent where the upstream cannot name them. */
  ownAddresses?: string[];
}

export function threadRow(thread: ThreadSummary, options: RowOptions): ThreadRow {
  const { id, subject, newest, messageCount, labels, messages = [] } = thread;
  const { isPartial } = options;
  if (!newest) return { id };
  const isOwn = isOneOf((options.ownAddresses ?? []).map((address) => ({ address })));
  const shown = messages.find((each) => each.id === newest.id);
  const addressed = shown && addressing(shown, newest, options.ownAddresses && isOwn);
  const isNewestAlone = shown?.lacksHeaders;
  const isUnread = labels?.includes("UNREAD");
  const standing = isPartial || isNewestAlone ? undefined : standingOf(messages, isOwn);
  return {
    id,
    ...headline(newest),
    ...(options.withWords && {
      subject: subjectText(subject, options.pager),
      snippet: snippetText(newest),
    }),
    messageCount,
    latestMessageId:
      (!isPartial || isNewestAlone) && (messageCount !== 1 || newest.id !== id)
        ? newest.id
        : undefined,
    labels: unlessEmpty(labels),
    // An older message, of which nothing is known, may be unread.
    unread: isNewestAlone && messageCount !== 1 ? isUnread || undefined : isUnread,
    addressed,
    toRecipients:
      addressed === "sent" ? recipients(newest).toRecipients?.slice(0, MOST_RECIPIENTS) : undefined,
    hasFiles: messages.some(({ hasFiles, isDraft }) => hasFiles && !isDraft) || undefined,
    waitingOn: standing?.waitingOn,
    since: standing?.since && localTime(standing.since),
    bounced: standing?.bounced || undefined,
    hasDraft: standing?.hasDraft || undefined,
  };
}

function addressing(
  { headers, sentByOwner, isDraft, lacksHeaders }: ListedMessage,
  { to, cc }: Message,
  isOwn: IsOwn | undefined,
): ThreadRow["addressed"] {
  if (sentByOwner || isDraft) return "sent";
  if (isListMail(headers)) return "list";
  if (!isOwn) return undefined;
  if (to.some(isOwn)) return "to";
  if (cc.some(isOwn)) return "cc";
  return lacksHeaders ? undefined : "other";
}
