import { described, GmailId, invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { DRAFT_INPUT, DraftResult, SAVED } from "../drafts/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const updateDraft = defineTool({
  name: "update_draft",
  title: "Edit a draft",
  description:
    "Overwrite the given fields of a draft; this cannot be undone. All else is kept. body replaces the whole text, quoted part included. attachments adds files.",
  destructive: true,
  uses: ["getDraft", "getDraftMessageId", "listAliases", "replaceDraft"],
  input: v.strictObject({
    draftId: GmailId,
    expectedMessageId: described(GmailId, "The draft's messageId when you last saw it."),
    ...DRAFT_INPUT,
    removeAttachments: v.optional(described(v.array(v.string()), "partIds from get_draft.")),
  }),
  output: DraftResult,
  narrow: ({ filesDir }) => ({ without: filesDir ? [] : ["attachments.sha256"] }),
  async run(
    { draftId, expectedMessageId, removeAttachments = [], ...input },
    { mailbox, filesDir },
  ) {
    const { draftFields } = await import("../drafts/fields.ts");
    const { attachments, ...fields } = await draftFields(input, filesDir);
    const changesFiles = attachments.length + removeAttachments.length > 0;
    if (!changesFiles && Object.values(fields).every((value) => value === undefined)) {
      throw invalidInput(
        "Give at least one field to change. To drop a file, use removeAttachments.",
      );
    }
    const { editDraft } = await import("../drafts/edit.ts");
    const edit = { ...fields, attachments, expectedMessageId, removePartIds: removeAttachments };
    return { ...SAVED, ...(await editDraft(mailbox, draftId, edit)) };
  },
});
