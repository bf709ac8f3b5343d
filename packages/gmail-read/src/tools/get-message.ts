import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { pageOfMessage } from "../paging/one-message.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { detailAlone } from "../view/detail.ts";
import { MessageView } from "../view/message-view.ts";
import { READING_INPUT, readingOf } from "../view/reading-options.ts";

export const getMessage = defineTool({
  name: "get_message",
  title: "Read a message",
  description:
    "Read one message as text, with its attachment list. Quoted history is folded unless includeQuoted is set; get_thread folds only what repeats.",
  uses: ["getMessage", "getThread"],
  input: v.strictObject({ messageId: GmailId, ...READING_INPUT }),
  output: v.object({ ...MessageView.entries, ...PARTIAL_OUTPUT }),
  async run({ messageId, ...input }, { mailbox, pager }) {
    const scope = ["message", messageId];
    const reading = readingOf(scope, input);
    const message = await mailbox.getMessage(messageId, reading.depth === "body");
    return pageOfMessage(
      pager,
      scope,
      message,
      await detailAlone(message, reading, mailbox),
      reading,
    );
  },
});
