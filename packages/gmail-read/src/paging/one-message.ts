import { type Reading, resumeToken } from "../view/reading-options.ts";
import type { MessageView } from "../view/schemas.ts";
import { FROM_THE_START, sliceMessage } from "./message.ts";
import type { Pager } from "./pager.ts";

/** The page of a lone message that `reading` asks for. */
export function pageOfMessage(
  pager: Pager,
  scope: unknown,
  view: MessageView,
  reading: Reading,
): MessageView & { nextPageToken?: string } {
  const { slice, rest } = sliceMessage(
    view,
    reading.from?.progress ?? FROM_THE_START,
    pager.room(),
  );
  if (!rest) return slice;
  return {
    ...slice,
    nextPageToken: resumeToken(scope, reading, { messageId: view.id, progress: rest }),
    note: `Partial: call again with nextPageToken as pageToken for the rest. ${view.note ?? ""}`.trim(),
  };
}
