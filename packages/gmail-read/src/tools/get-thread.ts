import { described, Failure, GmailId, textThat, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { Find, NOTHING_FOUND } from "../find/argument.ts";
import { defineTool } from "../mailbox.ts";
import { Omitted, omissionNote } from "../paging/listing.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { pageOfThread } from "../paging/thread.ts";
import { MessageView } from "../view/message-view.ts";
import {
  Last,
  READING_INPUT,
  type Reading,
  readingOf,
  resultKey,
  resumeToken,
} from "../view/reading-options.ts";

const IdOrLink = textThat(
  (text) => (text.includes("/") ? text.length <= 4000 : v.is(GmailId, text)),
  "must be an id as gmail-read gives it, or a link copied from Gmail",
);

const OTHER_ACCOUNT =
  "This mailbox has no such conversation. The link may be another account's. Otherwise find it with search_threads.";

export const getThread = defineTool({
  name: "get_thread",
  title: "Read a conversation",
  description:
    "Read a conversation as text, oldest first, without drafts. Repeated quotes and signatures are folded, unless includeQuoted. If it is too long, the first page has the newest.",
  uses: ["getThread", "readBody"],
  input: v.strictObject({
    threadId: described(IdOrLink, "Or a link copied from Gmail."),
    last: v.optional(described(Last, "Only the newest N messages.")),
    find: Find,
    ...READING_INPUT,
  }),
  output: v.object({
    id: v.string(),
    subject: v.optional(v.string()),
    viewUrl: v.optional(v.string()),
    messageCount: v.number(),
    messages: v.array(MessageView),
    omitted: Omitted,
    ...PARTIAL_OUTPUT,
  }),
  async run({ threadId: given, ...input }, { mailbox, call, pager }) {
    const { threadIdIn } = await import("../gmail-link.ts");
    const threadId = threadIdIn(given);
    const find = input.find?.trim() || undefined;
    const scope = ["thread", threadId, find];
    const asked = readingOf(scope, input);
    const reading: Reading = find ? { ...asked, depth: "body" } : asked;
    const { onlyPassages, viewThread } = await import("../view/thread-view.ts");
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
      const note = find && page.messages.length === 0 ? NOTHING_FOUND : (page.note ?? "");
      return {
        ...head,
        messages: page.messages,
        nextPageToken: page.next && resumeToken(scope, reading, page.next),
        note: unlessEmpty(`${omissionNote(omitted)} ${note}`.trim()),
      };
    });
  },
});
