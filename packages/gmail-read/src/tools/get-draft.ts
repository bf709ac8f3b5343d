import { Failure, GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { pageOfMessage } from "../paging/one-message.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { MessageView, viewMessage } from "../view/message-view.ts";
import { readingOf } from "../view/reading-options.ts";

export const getDraft = defineTool({
  name: "get_draft",
  title: "Read a draft",
  description: "Read a whole draft. Its messageId is update_draft's expectedMessageId.",
  uses: ["getDraft", "readBody"],
  input: v.strictObject({ draftId: GmailId, pageToken: v.optional(v.string()) }),
  output: v.object({ ...MessageView.entries, messageId: v.string(), ...PARTIAL_OUTPUT }),
  async run({ draftId, pageToken }, { mailbox, pager }) {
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
  },
});
