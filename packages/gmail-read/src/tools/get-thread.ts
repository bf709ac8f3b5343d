import { described, GmailId, textThat } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { Find } from "../find/argument.ts";
import { defineTool } from "../mailbox.ts";
import { Omitted, PARTIAL_OUTPUT } from "../paging/schemas.ts";
import { Last, MessageView, READING_INPUT } from "../view/schemas.ts";

const IdOrLink = textThat(
  (text) => (text.includes("/") ? text.length <= 4000 : v.is(GmailId, text)),
  "must be an id as gmail-read gives it, or a link copied from Gmail",
);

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
  async run(input, context) {
    const { readThread } = await import("../view/read-thread.ts");
    return readThread(input, context);
  },
});
