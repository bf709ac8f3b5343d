import type { Message } from "../model.ts";
import type { Bookmark } from "../view/reading-options.ts";
import type { MessageView } from "../view/schemas.ts";
import type { ThreadView } from "../view/thread-view.ts";
import { jsonSize } from "./fit.ts";
import { changedMeanwhile, FROM_THE_START, type Progress, sliceMessage } from "./message.ts";
import type { Keep } from "./shelf.ts";

export interface ThreadPage {
  /** Oldest first. */
  messages: MessageView[];
  next?: Bookmark;
  note?: string;
}

/**
 * The newest messages that fit, from a bookmark back. No more are read than that takes. A message
 * too long for a page of its own is sliced.
 */
export async function pageOfThread(
  thread: ThreadView,
  from: Bookmark | undefined,
  room: number,
  keep: Keep,
): Promise<ThreadPage> {
  const { messages } = thread;
  const end = from ? messages.findIndex(({ id }) => id === from.messageId) + 1 : messages.length;
  if (from && end === 0) throw changedMeanwhile();
  const bookmark = ({ id }: Message, progress: Progress): Bookmark => ({
    messageId: id,
    progress,
    oldestId: messages[0]?.id,
  });

  const shown: MessageView[] = [];
  let free = room;
  for (const [at, message] of messages.slice(0, end).reverse().entries()) {
    const older = end - at - 1;
    const view = await keep(`view ${message.id}`, () => thread.viewOf(message));
    if (!view) continue;
    const progress = (at === 0 && from?.progress) || FROM_THE_START;
    const { slice, rest } = sliceMessage(view, progress, room);
    free -= jsonSize(slice) + 1;
    if (shown.length > 0 && (rest || free < 0)) {
      const note = `Partial: ${older + 1} older messages follow with nextPageToken.`;
      return { messages: shown.reverse(), next: bookmark(message, FROM_THE_START), note };
    }
    if (rest) {
      const note = `Partial: the rest of this message and ${older} older ones follow with nextPageToken.`;
      return { messages: [slice], next: bookmark(message, rest), note };
    }
    shown.push(slice);
  }
  return { messages: shown.reverse() };
}
