import { described, GmailId } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { DRAFT_INPUT, DraftResult, EDIT_INPUT, SAVED } from "../drafts/schemas.ts";
import { defineTool } from "../mailbox.ts";

const DESCRIPTION =
  "Overwrite the given fields of a draft; this cannot be undone. All else is kept. body replaces the words above the signature and quote, or with dropQuote everything. find and replaceWith change one passage and keep formatting. attachments adds files.";

export const updateDraft = defineTool({
  name: "update_draft",
  title: "Edit a draft",
  description: `${DESCRIPTION} A reply turned to strangers loses its quote.`,
  destructive: true,
  uses: ["getDraft", "replaceDraft"],
  usesIfServed: ["getDraftMessageId", "getThread"],
  needs: {
    from: ["listSendAs"],
    "attachments.messageId": ["getMessageWithFiles"],
    "attachments.partId": ["getMessageWithFiles"],
  },
  input: v.strictObject({
    draftId: GmailId,
    expectedMessageId: described(GmailId, "The draft's messageId when you last saw it."),
    ...DRAFT_INPUT,
    ...EDIT_INPUT,
  }),
  output: DraftResult,
  narrow({ filesDir, upstream }) {
    const without = filesDir ? [] : (["attachments.sha256"] as const);
    if (upstream !== "hosted") return { without: [...without] };
    return {
      description: `${DESCRIPTION} Not for a reply, or a draft with files or pictures.`,
      without: [...without, "clear", "removeAttachments"],
    };
  },
  async run({ draftId, expectedMessageId, ...edit }, context) {
    const { editDraft } = await import("../drafts/edit.ts");
    const target = { draftId, expectedMessageId };
    return { ...SAVED, ...(await editDraft(context.mailbox, target, edit, context)) };
  },
});
