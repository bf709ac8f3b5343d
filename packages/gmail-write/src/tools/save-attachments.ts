import { MAX_ATTACHMENTS } from "@triptych-mcp/core/attachments";
import { invalidInput, listOf } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { FILE_ADDRESS } from "../files/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const saveAttachments = defineTool({
  name: "save_attachments",
  title: "Save received files",
  description:
    "Save attachments in the operator's folder. A taken name gets a number. files can be send_email's attachments.",
  uses: ["getMessageWithFiles"],
  isOffered: ({ saveDir }) => saveDir !== undefined,
  input: v.strictObject({
    attachments: listOf(
      v.strictObject({ ...FILE_ADDRESS, saveAs: v.optional(v.string()) }),
      MAX_ATTACHMENTS,
    ),
  }),
  output: v.object({
    files: v.array(v.object({ filename: v.string(), sha256: v.string() })),
    failed: v.array(
      v.object({
        messageId: v.string(),
        partId: v.string(),
        category: v.string(),
        message: v.string(),
      }),
    ),
  }),
  async run({ attachments }, { mailbox, saveDir, call }) {
    if (!saveDir) throw invalidInput("This server has no --save-dir.");
    if (attachments.length === 0) throw invalidInput("attachments must name at least one file.");
    const { saveFiles } = await import("../files/save.ts");
    return saveFiles(mailbox, attachments, saveDir, call);
  },
});
