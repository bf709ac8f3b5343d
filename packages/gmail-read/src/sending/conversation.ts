import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import { chooseParent, type SendAs } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import type { Candidate, Source } from "../model.ts";

export type Sources = Pick<Mailbox, "getCandidates" | "getSource"> &
  Partial<Pick<Mailbox, "listSendAs">>;

/** A conversation as one call sees it. */
export interface Conversation {
  parent: Candidate;
  thread: Candidate[];
  sendAs: SendAs[];
  /** Fetches a message whole, once at most. */
  load(message: Candidate): Promise<Source>;
}

/** The conversation around a message, or around the one that a reply to a thread answers. */
export async function openConversation(
  mailbox: Sources,
  { threadId, messageId }: { threadId?: string; messageId?: string },
): Promise<Conversation> {
  if (messageId && !threadId)
    return conversationAround(mailbox, await sentSource(mailbox, messageId));
  if (!threadId || messageId) throw invalidInput("Give one of threadId and messageId.");
  const [thread, listed] = await Promise.all([
    mailbox.getCandidates(threadId),
    mailbox.listSendAs?.(),
  ]);
  const load = loader(mailbox);
  return { ...(await withParent({ thread, load })), sendAs: listed ?? ownIn(thread), load };
}

export async function conversationAround(mailbox: Sources, parent: Source): Promise<Conversation> {
  const [thread, listed] = await Promise.all([threadOf(mailbox, parent), mailbox.listSendAs?.()]);
  const sendAs = listed ?? ownIn([parent, ...thread]);
  return { parent, thread, sendAs, load: loader(mailbox, parent) };
}

/** Whether someone has spoken since the message that is being answered. */
export async function isOvertaken(
  conversation: Conversation,
  answered: Candidate,
): Promise<boolean> {
  const place = ({ id }: Candidate): number =>
    conversation.thread.findIndex((each) => each.id === id);
  return place(await latestSpoken(conversation)) > place(answered);
}

function latestSpoken({ thread, load }: Pick<Conversation, "thread" | "load">): Promise<Candidate> {
  return chooseParent(thread, async (message) => (await load(message)).payload);
}

/** A sketch's other headers may show that a robot wrote it, so the choice is made again with them. */
export async function withParent({
  thread,
  load,
}: Pick<Conversation, "thread" | "load">): Promise<Pick<Conversation, "parent" | "thread">> {
  const parent = await latestSpoken({ thread, load });
  if (!parent.isSketch) return { parent, thread };
  const whole = { ...(await load(parent)), threadId: parent.threadId };
  return withParent({ thread: thread.with(thread.indexOf(parent), whole), load });
}

/** Google's MCP server knows no thread for a draft that stands alone. */
async function threadOf(mailbox: Sources, { threadId, isDraft }: Source): Promise<Candidate[]> {
  const thread = await orFailure(mailbox.getCandidates(threadId));
  if (!(thread instanceof Failure)) return thread;
  if (isDraft && thread.category === "not_found") return [];
  throw thread;
}

function ownIn(messages: Candidate[]): SendAs[] {
  const all = messages.flatMap(({ ownAddresses = [] }) => ownAddresses);
  return [...new Map(all.map((each) => [each.address, each])).values()];
}

async function sentSource(mailbox: Sources, messageId: string): Promise<Source> {
  const source = await mailbox.getSource(messageId);
  if (!source.isDraft) return source;
  throw invalidInput(
    "That is a draft, which cannot be answered or forwarded. Give prepare_send its draftId to send it.",
  );
}

function loader(mailbox: Sources, known?: Source): Conversation["load"] {
  const loaded = new Map(known && [[known.id, Promise.resolve(known)]]);
  return ({ id, whole }) => {
    const source = loaded.get(id) ?? Promise.resolve(whole ?? mailbox.getSource(id));
    loaded.set(id, source);
    return source;
  };
}
