import { Failure, GmailId, unlessEmpty } from "@triptych-mcp/core/base";
import { withoutReplyPrefixes } from "@triptych-mcp/core/mail/replies";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { Omitted, omissionNote } from "../paging/listing.ts";
import { FROM_THE_START } from "../paging/message.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { pageOfThread } from "../paging/thread.ts";
import { detailInThread } from "../view/detail.ts";
import { MessageView, viewMessage } from "../view/message-view.ts";
import { READING_INPUT, readingOf, resumeToken } from "../view/reading-options.ts";

export const getThread = defineTool({
  name: "get_thread",
  title: "Read a conversation",
  description:
    "Read a conversation as text, oldest first, without drafts. Repeated quotes are folded (includeQuoted restores them) and tracking links shortened (fullLinks). If it is too long, the newest come first and nextPageToken gets the rest.",
  uses: ["getThread"],
  input: v.strictObject({ threadId: GmailId, ...READING_INPUT }),
  output: v.object({
    id: v.string(),
    subject: v.optional(v.string()),
    viewUrl: v.optional(v.string()),
    messageCount: v.number(),
    messages: v.array(MessageView),
    omitted: Omitted,
    ...PARTIAL_OUTPUT,
  }),
  async run({ threadId, ...input }, { mailbox, call, pager }) {
    const scope = ["thread", threadId];
    const reading = readingOf(scope, input);
    const [{ messages, omitted, viewUrl }, { EarlierText }] = await Promise.all([
      mailbox.getThread(threadId, reading.depth === "body"),
      import("../folding/earlier-text.ts"),
    ]);
    const end = reading.from
      ? messages.findIndex(({ id }) => id === reading.from?.messageId) + 1
      : messages.length;
    if (reading.from && end === 0) {
      throw new Failure(
        "conflict",
        "The conversation has changed. Read it again without pageToken.",
      );
    }

    const earlier = new EarlierText();
    const views: MessageView[] = [];
    for (const message of messages.slice(0, end)) {
      await call.yieldToOthers();
      views.push(viewMessage(message, await detailInThread(message, reading, earlier), pager));
    }

    // What every message shares is said once.
    const subject = views[0]?.subject;
    const topic = withoutReplyPrefixes(subject ?? "");
    const lean = views.map(({ threadId: _, ...view }) =>
      withoutReplyPrefixes(view.subject ?? "") === topic ? { ...view, subject: undefined } : view,
    );
    const head = {
      id: threadId,
      subject,
      viewUrl,
      messageCount: messages.length,
      omitted: unlessEmpty(omitted),
    };
    const room = pager.room([head, omissionNote(omitted)]);
    const {
      next,
      note = "",
      ...page
    } = pageOfThread(lean, reading.from?.progress ?? FROM_THE_START, room);
    return {
      ...head,
      ...page,
      nextPageToken: next && resumeToken(scope, reading, next.messageId, next.progress),
      note: unlessEmpty(`${omissionNote(omitted)} ${note}`.trim()),
    };
  },
});
