import { splitText } from "@triptych-mcp/core/mail/compose";
import { type Conversation, withParent } from "./conversation.ts";

/** Later than this, the same words are a reminder. */
const REPEAT_MS = 3_600_000;

export const REPEAT_WARNING =
  "The owner sent these same words in this conversation within the last hour. Do not send them again unless they ask.";

/**
 * A reply that is prepared again after it went would answer and quote itself, and so pass the
 * sender's guard as a new message. If these words have just gone, this is the conversation as it
 * stood before them.
 */
export async function beforeRepeatOf(
  body: string,
  conversation: Conversation,
): Promise<Conversation | undefined> {
  const { parent, thread, load } = conversation;
  if (!parent.sentByOwner) return undefined;
  const sent = await load(parent);
  if (!sent.date || Date.now() - sent.date.getTime() > REPEAT_MS) return undefined;
  if (essenceOf((await sent.readBody()).text) !== essenceOf(body)) return undefined;
  const earlier = thread.filter(({ id }) => id !== parent.id);
  if (earlier.every(({ isDraft }) => isDraft)) return conversation;
  return { ...conversation, ...(await withParent({ thread: earlier, load })) };
}

/** What is the same in Markdown and in the text of its twin. A number's signs count, as in a correction. */
function essenceOf(body: string): string | undefined {
  return splitText(body)
    .words.match(/[\p{L}\p{N}\p{So}\p{Sc}%]|[-−+.,:/](?=[\d\p{Sc}])/gu)
    ?.join("");
}
