import { Failure, GmailId, textThat, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/pager.ts";
import { shortText } from "../view/message-view.ts";

export const getAttachment = defineTool({
  name: "get_attachment",
  title: "Read an attachment",
  description:
    "Read an attachment by its partId: the text of a PDF, docx, xlsx, CSV, HTML, invitation or attached mail, or an image.",
  showsImages: true,
  uses: ["getAttachment"],
  input: v.strictObject({
    messageId: GmailId,
    partId: textThat(
      (id) => /^[\w.-]{1,400}$/.test(id),
      'must be a partId from get_message, such as "1"',
    ),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    filename: v.optional(v.string()),
    mimeType: v.optional(v.string()),
    size: v.number(),
    text: v.optional(v.string()),
    reason: v.optional(v.string()),
    warnings: v.optional(v.array(v.string())),
    ...PARTIAL_OUTPUT,
  }),
  async run({ messageId, partId, pageToken }, { mailbox, call, pager, showImage }) {
    const pages = pager.open(["attachment", messageId, partId], pageToken);
    const file = await mailbox.getAttachment(messageId, partId);
    if (!file) {
      throw new Failure(
        "not_found",
        "The message has no attachment with that partId. See get_message.",
      );
    }

    const { readDocument } = await import("../documents/read-document.ts");
    const { bytes, filename, mimeType, charset } = file;
    const about = {
      filename: shortText(filename, 255),
      mimeType: shortText(mimeType, 100),
      size: bytes.length,
    };
    const content = await readDocument({ bytes, filename, mimeType, charset }, call.signal);
    if (content.kind === "unreadable") return { ...about, reason: content.reason };
    if (!pageToken)
      for (const image of content.images ?? []) showImage(image.bytes, image.mimeType);
    if (!content.text && content.warnings.length === 0) return about;

    const head = { ...about, warnings: unlessEmpty(content.warnings) };
    return { ...head, ...pages.text(content.text, head) };
  },
});
