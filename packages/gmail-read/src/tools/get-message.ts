import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/schemas.ts";
import { MessageView, READING_INPUT } from "../view/schemas.ts";

export const getMessage = defineTool({
  name: "get_message",
  title: "Read a message",
  description:
    "Read one message as text, with its attachment list. Quotes of earlier messages are folded, unless includeQuoted.",
  uses: ["getMessage", "getQuotable", "readBody"],
  input: v.strictObject({ messageId: GmailId, ...READING_INPUT }),
  output: v.object({ ...MessageView.entries, ...PARTIAL_OUTPUT }),
  async run(input, context) {
    const { readMessage } = await import("../view/read-message.ts");
    return readMessage(input, context);
  },
});
