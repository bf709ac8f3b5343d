import { described, GmailId, invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { DRAFT_INPUT, DraftResult, SAVED } from "../drafts/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const createDraft = defineTool({
  name: "create_draft",
  title: "Save a draft",
  description:
    "Save a draft for the person to review and send in Gmail. Sends nothing. Give body (plain or Markdown) or htmlBody (no remote images). Recipients may be Name <address>.",
  uses: ["saveDraft"],
  usesIfServed: ["getParent"],
  needs: {
    from: ["listAliases"],
    replyAll: ["getParent", "listAliases"],
    forwardMessageId: ["getParent"],
  },
  input: v.strictObject({
    ...DRAFT_INPUT,
    replyToMessageId: v.optional(
      described(GmailId, "Reply in its thread, quoting it. Fills in subject and recipients."),
    ),
    replyAll: v.optional(
      described(v.boolean(), "With replyToMessageId: copy its other recipients."),
    ),
    forwardMessageId: v.optional(described(GmailId, "Forward it, with its attachments.")),
  }),
  output: DraftResult,
  narrow: ({ filesDir }) => ({ without: filesDir ? [] : ["attachments.sha256"] }),
  async run({ replyToMessageId, replyAll, forwardMessageId, ...input }, { mailbox, filesDir }) {
    if (replyToMessageId && forwardMessageId) {
      throw invalidInput("Give replyToMessageId or forwardMessageId, not both.");
    }
    if (replyAll && !replyToMessageId) throw invalidInput("replyAll needs replyToMessageId.");
    if (!replyToMessageId && !forwardMessageId && Object.keys(input).length === 0) {
      throw invalidInput(
        "The draft would be empty. Give at least a recipient, a subject or a body.",
      );
    }
    const { draftFields } = await import("../drafts/fields.ts");
    const { saveNewDraft } = await import("../drafts/create.ts");
    const fields = await draftFields(input, filesDir);
    return {
      ...SAVED,
      ...(await saveNewDraft(mailbox, { ...fields, replyToMessageId, replyAll, forwardMessageId })),
    };
  },
});
