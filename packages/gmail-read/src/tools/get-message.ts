import { GmailId } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";
import { PARTIAL_OUTPUT, pageOfMessage } from "../paging/one-message.ts";
import { MessageView } from "../view/message-view.ts";
import { READING_INPUT, readingOf } from "../view/reading-options.ts";

export const getMessage = defineTool({
  name: "get_message",
  title: "Read a message",
  description:
    "Read one message as text, with its attachment list. Quoted history is folded unless includeQuoted is set; get_thread folds only what repeats.",
  input: v.strictObject({ messageId: GmailId, ...READING_INPUT }),
  output: v.object({ ...MessageView.entries, ...PARTIAL_OUTPUT }),
  async run({ messageId, ...input }, context: Context) {
    const scope = ["message", messageId];
    const reading = readingOf(scope, input);
    const message = await context.mailbox.getMessage(messageId, reading.depth === "body");
    return pageOfMessage(scope, message, reading, context);
  },
});
