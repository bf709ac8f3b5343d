import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { type Attachment, type LoadPart, listAttachments } from "@triptych-mcp/core/mail";
import { type Bodies, historyBodies } from "@triptych-mcp/core/mail/compose";
import {
  aliasFor,
  chooseParent,
  forwardOf,
  forwardSubject,
  hasDraft,
  NEWER_MESSAGE_WARNING,
  type Original,
  type Parent,
  planReply,
  quoteOf,
  type Recipients,
  type ReplyPlan,
  reachesPeopleOf,
  replySubject,
  replyThreading,
  type SendAs,
  stateOf,
} from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { onceForEach } from "../once-for-each.ts";
import type { StoredMail, Surroundings, ThreadEntry } from "./model.ts";
import type { NewDraft } from "./schemas.ts";

/** What a reply or a forward takes from the message that it follows. */
export interface Origin {
  threadId: string;
  threading: Pick<ReplyPlan, "inReplyTo" | "references">;
  subject: string;
  alias?: SendAs;
  recipients: Partial<Recipients>;
  history?: Bodies;
  carried?: { files: Attachment[]; load: LoadPart };
  /** For an upstream that quotes a reply itself: the message to quote, if any may be. */
  quotedId?: string;
  hasDraft?: boolean;
  warnings: string[];
}

export type Sources = Pick<Mailbox, "getParent" | "getThread">;

interface Asked {
  input: NewDraft;
  recipients: Partial<Recipients>;
  sendAs: SendAs[];
}

const MAX_QUOTED_CHARS = 100_000;
/** Twice this, in both forms and encoded, is near the most that Gmail takes. */
const MAX_FORWARDED_CHARS = 10_000_000;

const NOT_QUOTED =
  "The message is not quoted, since none of its people is a recipient. includeQuote would quote it.";
const NOT_THREADED =
  "The draft starts a new conversation, since Google's server quotes every reply and none of the message's people is a recipient. includeQuote would quote and thread it.";
const FORWARDED_AS_TEXT = "The message's HTML is too complex to carry, so it is forwarded as text.";

export async function replyOrigin(
  sources: Sources,
  { input, recipients, sendAs: listed }: Asked,
  surroundings: Surroundings,
): Promise<Origin> {
  const { message, thread, isOvertaken } = await findParent(sources, input);
  const sendAs = [
    ...listed,
    ...[message, ...thread].flatMap(({ ownAddresses = [] }) => ownAddresses),
  ];
  const parent = asParent(message);
  const { to, cc, bcc, alias, warnings } = planOrLeaveOpen(
    { parent, thread, sendAs },
    { ...recipients, replyAll: input.replyAll, replacesUsual: true },
  );
  const isQuoted = input.includeQuote || reachesPeopleOf(parent, { to, cc, bcc }, sendAs);
  const { isHosted } = surroundings;
  const original = isQuoted && !isHosted ? await originalOf(message, surroundings) : undefined;
  return {
    threadId: message.threadId,
    threading: replyThreading(parent.headers),
    subject: replySubject(parent.headers),
    alias,
    recipients: { to, cc, bcc },
    history:
      original && historyBodies(quoteOf(original, surroundings.timeZone(), MAX_QUOTED_CHARS)),
    quotedId: isQuoted ? message.id : undefined,
    hasDraft: hasDraft(thread),
    warnings: [
      ...warnings,
      ...(isOvertaken ? [NEWER_MESSAGE_WARNING] : []),
      ...(isQuoted ? [] : [isHosted ? NOT_THREADED : NOT_QUOTED]),
    ],
  };
}

export async function forwardOrigin(
  { getParent }: Sources,
  messageId: string,
  { recipients, sendAs }: Asked,
  surroundings: Surroundings,
): Promise<Origin> {
  const message = await getParent(messageId);
  const parent = asParent(message);
  const { payload, load } = message;
  const original = await originalOf(message, surroundings);
  if (original.isCut || original.text.length > MAX_FORWARDED_CHARS) {
    throw new Failure("unsupported", "The message is too long to forward whole. Use Gmail itself.");
  }
  const { visibleBodyHtml } = await import("@triptych-mcp/core/mail/html");
  const visible = await visibleBodyHtml(payload, { load, call: surroundings.call });
  const text = forwardOf(original, surroundings.timeZone());
  return {
    threadId: message.threadId,
    threading: replyThreading(parent.headers),
    subject: forwardSubject(parent.headers),
    alias: aliasFor(parent, [], sendAs),
    recipients,
    history: historyBodies(text, visible?.isWhole ? visible.html : undefined),
    carried: { files: listAttachments(payload), load },
    warnings: visible?.isWhole === false ? [FORWARDED_AS_TEXT] : [],
  };
}

async function findParent(
  sources: Sources,
  { replyToMessageId, replyToThreadId }: NewDraft,
): Promise<{ message: StoredMail; thread: ThreadEntry[]; isOvertaken: boolean }> {
  const getMessage = onceForEach(sources.getParent);
  const named = replyToMessageId ? await getMessage(replyToMessageId) : undefined;
  if (named && replyToThreadId && named.threadId !== replyToThreadId) {
    throw invalidInput("replyToMessageId is not in the thread replyToThreadId. Give one of them.");
  }
  const threadId = named?.threadId ?? replyToThreadId ?? "";
  const thread = await sources.getThread(threadId, named ? "helpful" : "needed");
  if (named && thread.length === 0) return { message: named, thread, isOvertaken: false };

  const choose = (): Promise<ThreadEntry> =>
    chooseParent(thread, async ({ id }) => (await getMessage(id)).payload);
  let newest = await choose();
  // Only its own headers may show that the newest is an automatic answer.
  while (!named && newest.lacksHeaders) {
    const { headers } = (await getMessage(newest.id)).payload;
    Object.assign(newest, { headers, lacksHeaders: false });
    newest = await choose();
  }
  const message = named ?? (await getMessage(newest.id));
  const place = thread.findIndex(({ id }) => id === message.id);
  return { message, thread, isOvertaken: thread.indexOf(newest) > place };
}

/** The words are worth keeping even so: in Gmail the person can add addresses that we cannot write. */
function planOrLeaveOpen(
  ...[conversation, choices]: Parameters<typeof planReply>
): Pick<ReplyPlan, "to" | "cc" | "bcc" | "alias" | "warnings"> {
  try {
    return planReply(conversation, choices);
  } catch (error) {
    if (!(error instanceof Failure) || error.category !== "unsupported") throw error;
    const { parent, thread, sendAs } = conversation;
    const { to = [], cc = [], bcc = [] } = choices;
    const warnings = [`No recipients were filled in. ${error.message}`];
    return { to, cc, bcc, alias: aliasFor(parent, thread, sendAs), warnings };
  }
}

function asParent({ payload, labelIds, lacksHeaders }: StoredMail): Parent {
  const { isDraft, sentByOwner } = stateOf(labelIds);
  if (!isDraft) return { headers: payload.headers, sentByOwner, lacksHeaders };
  throw invalidInput(
    "That message is a draft, which cannot be answered or forwarded. Use update_draft.",
  );
}

async function originalOf(
  { payload, date, load }: StoredMail,
  { call }: Surroundings,
): Promise<Original & { isCut?: boolean }> {
  const { readBody } = await import("@triptych-mcp/core/mail/body");
  const { text, isCut } = await readBody(payload, { load, fullLinks: true, forMail: true, call });
  return { headers: payload.headers, date, text, isCut };
}
