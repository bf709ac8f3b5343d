import { Failure, GmailId, textThat, unlessEmpty } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";
import { fitText, jsonSize, PAGING_ROOM } from "../paging/fit.ts";
import { PARTIAL_OUTPUT } from "../paging/one-message.ts";
import { decodeToken, encodeToken, Offset } from "../paging/token.ts";
import { shortText } from "../view/message-view.ts";

export const getAttachment = defineTool({
  name: "get_attachment",
  title: "Read an attachment",
  description:
    "Read an attachment by its partId: the text of a PDF, docx, xlsx, CSV, HTML, invitation or attached mail, or an image.",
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
  async run(
    { messageId, partId, pageToken },
    { mailbox, call, maxResultChars, showImage }: Context,
  ) {
    const scope = ["attachment", messageId, partId];
    const [start] = pageToken ? decodeToken(scope, pageToken, v.tuple([Offset])) : [0];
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
    if (content.kind === "image") {
      showImage(bytes, content.mimeType);
      return about;
    }

    const head = { ...about, warnings: unlessEmpty(content.warnings) };
    const remaining = content.text.slice(start).toWellFormed();
    const text = fitText(remaining, Math.max(100, maxResultChars - PAGING_ROOM - jsonSize(head)));
    if (text.length === remaining.length) return { ...head, text };
    return {
      ...head,
      text,
      nextPageToken: encodeToken(scope, [start + text.length]),
      note: `Partial: ${remaining.length - text.length} more characters follow with nextPageToken.`,
    };
  },
});
