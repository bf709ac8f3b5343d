import type { MessageView } from "../view/message-view.ts";
import { fitItems } from "./fit.ts";
import { FROM_THE_START, type Progress, sliceMessage } from "./message.ts";

interface ThreadPage {
  /** Oldest first. */
  messages: MessageView[];
  next?: { messageId: string; progress: Progress };
  note?: string;
}

/** The newest messages that fit. A message too long for a page of its own is sliced. */
export function pageOfThread(
  messages: MessageView[],
  progress: Progress,
  room: number,
): ThreadPage {
  const [newest, ...older] = messages.toReversed();
  if (!newest) return { messages: [] };

  const { slice, rest } = sliceMessage(newest, progress, room);
  if (rest) {
    return {
      messages: [slice],
      next: { messageId: newest.id, progress: rest },
      note: `Partial: the rest of this message and ${older.length} older ones follow with nextPageToken.`,
    };
  }
  const shown = [slice, ...fitItems([slice, ...older], room).slice(1)];
  const firstLeft = older[shown.length - 1];
  return {
    messages: shown.reverse(),
    next: firstLeft && { messageId: firstLeft.id, progress: FROM_THE_START },
    note:
      firstLeft &&
      `Partial: ${messages.length - shown.length} older messages follow with nextPageToken.`,
  };
}
