import * as v from "valibot";
import type { Context, Message } from "../mailbox.ts";
import { detailAlone } from "../view/detail.ts";
import { type MessageView, viewMessage } from "../view/message-view.ts";
import { type Reading, resumeToken } from "../view/reading-options.ts";
import { PAGING_ROOM } from "./fit.ts";
import { sliceMessage } from "./message.ts";

export const PARTIAL_OUTPUT = {
  nextPageToken: v.optional(v.string()),
  note: v.optional(v.string()),
};

/** The page of a lone message that `reading` asks for. */
export async function pageOfMessage(
  scope: unknown,
  message: Message,
  reading: Reading,
  { mailbox, maxResultChars }: Context,
): Promise<MessageView & { nextPageToken?: string; note?: string }> {
  const view = viewMessage(message, await detailAlone(message, reading, mailbox), maxResultChars);
  const { slice, rest } = sliceMessage(
    view,
    reading.from?.progress ?? [0, 0],
    maxResultChars - PAGING_ROOM,
  );
  if (!rest) return slice;
  return {
    ...slice,
    nextPageToken: resumeToken(scope, reading, message.id, rest),
    note: "Partial: call again with nextPageToken as pageToken for the rest.",
  };
}
