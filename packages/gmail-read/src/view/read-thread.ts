import { type Call, Failure, joinNotes, unlessEmpty } from "@triptych-mcp/core/base";
import { NOTHING_FOUND } from "../find/argument.ts";
import { threadIdIn } from "../gmail-link.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Omission } from "../model.ts";
import { omissionNote } from "../paging/listing.ts";
import type { Pager } from "../paging/pager.ts";
import { pageOfThread } from "../paging/thread.ts";
import { warmUpMeanwhile } from "../warm-up/index.ts";
import {
  type Reading,
  type ReadingInput,
  readingOf,
  resultKey,
  resumeToken,
} from "./reading-options.ts";
import type { MessageView } from "./schemas.ts";
import { onlyPassages, viewThread } from "./thread-view.ts";

interface ThreadResult {
  id: string;
  subject?: string;
  viewUrl?: string;
  messageCount: number;
  messages: MessageView[];
  omitted?: Omission[];
  nextPageToken?: string;
  note?: string;
}

const OTHER_ACCOUNT =
  "This mailbox has no such conversation. The link may be another account's. Otherwise find it with search_threads.";

/** One page of a conversation, named by its id or by a link. */
export async function readThread(
  { threadId: given, ...input }: ReadingInput & { threadId: string; last?: number; find?: string },
  {
    mailbox,
    call,
    pager,
  }: { mailbox: Pick<Mailbox, "getThread" | "readBody">; call: Call; pager: Pager },
): Promise<ThreadResult> {
  const threadId = threadIdIn(given);
  const find = input.find?.trim() || undefined;
  const scope = ["thread", threadId, find];
  const asked = readingOf(scope, input);
  const reading: Reading = find ? { ...asked, depth: "body" } : asked;
  if (reading.depth === "body") warmUpMeanwhile();
  return pager.resume(resultKey(scope, reading), input.pageToken, async (keep) => {
    const { messages, omitted, viewUrl } = await keep("thread", () =>
      mailbox.getThread(threadId, reading.depth === "body").catch((error: unknown) => {
        const isMissing = error instanceof Failure && error.category === "not_found";
        throw isMissing && given !== threadId ? new Failure("not_found", OTHER_ACCOUNT) : error;
      }),
    );
    const whole = await viewThread(messages, { mailbox, call, reading, keep }, pager);
    const head = {
      id: threadId,
      subject: whole.subject,
      viewUrl,
      messageCount: messages.length,
      omitted: unlessEmpty(omitted),
    };
    const room = pager.room([head, omissionNote(omitted)]);
    const thread = find ? onlyPassages(whole, find) : whole;
    const page = await pageOfThread(thread, reading.from, room, keep);
    const note = find && page.messages.length === 0 ? NOTHING_FOUND : page.note;
    return {
      ...head,
      messages: page.messages,
      nextPageToken: page.next && resumeToken(scope, reading, page.next),
      note: joinNotes([omissionNote(omitted), note]),
    };
  });
}
