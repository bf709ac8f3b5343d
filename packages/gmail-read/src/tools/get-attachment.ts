import { described, GmailId, textThat } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { pageRange } from "../documents/page-range.ts";
import { Find } from "../find/argument.ts";
import { defineTool } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/schemas.ts";

const FileOutput = {
  filename: v.optional(v.string()),
  mimeType: v.optional(v.string()),
  size: v.number(),
};

export const getAttachment = defineTool({
  name: "get_attachment",
  title: "Read an attachment",
  description:
    "Read an attachment by its partId: the text of a PDF, Office or text file, invitation or attached mail, or an image. Files inside a zip or mail get partIds too.",
  showsImages: true,
  uses: ["getAttachment"],
  input: v.strictObject({
    messageId: GmailId,
    partId: textThat(
      (id) => /^[\w.-]{1,400}(\/\d{1,5}){0,100}$/.test(id),
      'must be a partId from get_message, such as "1"',
    ),
    find: Find,
    pages: v.optional(
      described(
        textThat(
          (text) => pageRange(text) !== undefined,
          'must be a page or a range, such as "45-48"',
        ),
        'Of a PDF or slides, such as "45-48".',
      ),
    ),
    charset: v.optional(described(v.string(), 'For garbled text, such as "shift_jis".')),
    includeHidden: v.optional(v.boolean()),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    ...FileOutput,
    attachments: v.optional(v.array(v.object({ partId: v.string(), ...FileOutput }))),
    text: v.optional(v.string()),
    reason: v.optional(v.string()),
    warnings: v.optional(v.array(v.string())),
    ...PARTIAL_OUTPUT,
  }),
  async run(input, context) {
    const { readAttachment } = await import("../view/read-attachment.ts");
    return readAttachment(input, context);
  },
});
