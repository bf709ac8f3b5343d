import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { pageOfMessage } from "../paging/one-message.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { detailAlone } from "../view/detail.ts";
import { MessageView, viewMessage } from "../view/message-view.ts";
import { READING_INPUT, readingOf, resultKey } from "../view/reading-options.ts";

export const getMessage = defineTool({
  name: "get_message",
  title: "Read a message",
  description:
    "Read one message as text, with its attachment list. Quotes of earlier messages are folded, unless includeQuoted.",
  uses: ["getMessage", "getQuotable", "readBody"],
  input: v.strictObject({ messageId: GmailId, ...READING_INPUT }),
  output: v.object({ ...MessageView.entries, ...PARTIAL_OUTPUT }),
  run({ messageId, ...input }, { mailbox, call, pager }) {
    const scope = ["message", messageId];
    const reading = readingOf(scope, input);
    return pager.resume(resultKey(scope, reading), input.pageToken, async (keep) => {
      const view = await keep("view", async () => {
        const message = await mailbox.getMessage(messageId, reading.depth === "body");
        const detail = await detailAlone(message, { mailbox, call, reading, keep });
        return viewMessage(message, detail, pager);
      });
      return pageOfMessage(pager, scope, view, reading);
    });
  },
});
