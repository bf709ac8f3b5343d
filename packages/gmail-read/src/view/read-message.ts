import { type Call, Failure } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import { pageOfMessage } from "../paging/one-message.ts";
import type { Pager } from "../paging/pager.ts";
import { warmUpMeanwhile } from "../warm-up/index.ts";
import { detailAlone } from "./detail.ts";
import { viewMessage } from "./message-view.ts";
import { type ReadingInput, readingOf, resultKey } from "./reading-options.ts";
import type { MessageView } from "./schemas.ts";

interface Context<Operations extends keyof Mailbox> {
  mailbox: Pick<Mailbox, Operations | "readBody">;
  call: Call;
  pager: Pager;
}

type MessagePage = MessageView & { nextPageToken?: string };

export function readMessage(
  { messageId, ...input }: ReadingInput & { messageId: string },
  { mailbox, call, pager }: Context<"getMessage" | "getQuotable">,
): Promise<MessagePage> {
  const scope = ["message", messageId];
  const reading = readingOf(scope, input);
  if (reading.depth === "body") warmUpMeanwhile();
  return pager.resume(resultKey(scope, reading), input.pageToken, async (keep) => {
    const view = await keep("view", async () => {
      const message = await mailbox.getMessage(messageId, reading.depth === "body");
      const detail = await detailAlone(message, { mailbox, call, reading, keep });
      return viewMessage(message, detail, pager);
    });
    return pageOfMessage(pager, scope, view, reading);
  });
}

export async function readDraft(
  { draftId, pageToken }: { draftId: string; pageToken?: string },
  { mailbox, pager }: Context<"getDraft">,
): Promise<MessagePage & { messageId: string }> {
  const scope = ["draft", draftId];
  // Nothing is folded or shortened, since this text may be edited and written back.
  const reading = readingOf(scope, { messageFormat: "FULL_CONTENT", pageToken });
  // Each page asks for the draft, so that an edit is noticed.
  const { id, message } = await mailbox.getDraft(draftId);
  if (reading.from && reading.from.messageId !== message.id) {
    throw new Failure("conflict", "The draft has been edited. Read it again without pageToken.");
  }
  const page = await pager.resume([scope, message.id], pageToken, async (keep) => {
    const read = async (): Promise<MessageView> =>
      viewMessage(message, await mailbox.readBody(message, reading), pager);
    return pageOfMessage(pager, scope, await keep("view", read), reading);
  });
  return { ...page, id, messageId: message.id };
}
