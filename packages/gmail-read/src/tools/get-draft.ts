import { GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/schemas.ts";
import { MessageView } from "../view/schemas.ts";

export const getDraft = defineTool({
  name: "get_draft",
  title: "Read a draft",
  description: "Read a whole draft. Its messageId is update_draft's expectedMessageId.",
  uses: ["getDraft", "readBody"],
  input: v.strictObject({ draftId: GmailId, pageToken: v.optional(v.string()) }),
  output: v.object({ ...MessageView.entries, messageId: v.string(), ...PARTIAL_OUTPUT }),
  async run(input, context) {
    const { readDraft } = await import("../view/read-message.ts");
    return readDraft(input, context);
  },
});
