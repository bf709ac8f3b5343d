import { invalidInput } from "@triptych-mcp/core/base";
import { chooseParent, type SendAs } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import type { Candidate, Source } from "../model.ts";

export type Sources = Pick<Mailbox, "getCandidates" | "getSource" | "listSendAs">;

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
  const [thread, sendAs] = await Promise.all([
    mailbox.getCandidates(threadId),
    mailbox.listSendAs(),
  ]);
  const load = loader(mailbox);
  return { parent: await latestSpoken({ thread, load }), thread, sendAs, load };
}

export async function conversationAround(mailbox: Sources, parent: Source): Promise<Conversation> {
  const [thread, sendAs] = await Promise.all([
    mailbox.getCandidates(parent.threadId),
    mailbox.listSendAs(),
  ]);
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

async function sentSource(mailbox: Sources, messageId: string): Promise<Source> {
  const source = await mailbox.getSource(messageId);
  if (!source.isDraft) return source;
  throw invalidInput(
    "That is a draft, which cannot be answered or forwarded. Give prepare_send its draftId to send it.",
  );
}

function loader(mailbox: Sources, known?: Source): Conversation["load"] {
  const loaded = new Map(known && [[known.id, Promise.resolve(known)]]);
  return ({ id }) => {
    const source = loaded.get(id) ?? mailbox.getSource(id);
    loaded.set(id, source);
    return source;
  };
}
