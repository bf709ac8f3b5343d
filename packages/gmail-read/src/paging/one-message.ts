import type { Message } from "../model.ts";
import { type Detail, type MessageView, viewMessage } from "../view/message-view.ts";
import { type Reading, resumeToken } from "../view/reading-options.ts";
import { FROM_THE_START, sliceMessage } from "./message.ts";
import type { Pager } from "./pager.ts";

/** The page of a lone message that `reading` asks for. */
export function pageOfMessage(
  pager: Pager,
  scope: unknown,
  message: Message,
  detail: Detail,
  reading: Reading,
): MessageView & { nextPageToken?: string; note?: string } {
  const view = viewMessage(message, detail, pager);
  const { slice, rest } = sliceMessage(
    view,
    reading.from?.progress ?? FROM_THE_START,
    pager.room(),
  );
  if (!rest) return slice;
  return {
    ...slice,
    nextPageToken: resumeToken(scope, reading, message.id, rest),
    note: "Partial: call again with nextPageToken as pageToken for the rest.",
  };
}
