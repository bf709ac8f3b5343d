import { described, GmailId, joinNotes } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { DRAFT_INPUT, DraftResult, NEW_DRAFT_INPUT, SAVED } from "../drafts/schemas.ts";
import { defineTool } from "../mailbox.ts";

const DESCRIPTION = "Save a draft for the person to review and send in Gmail. Sends nothing.";

export const createDraft = defineTool({
  name: "create_draft",
  title: "Save a draft",
  description: `${DESCRIPTION} Give body or htmlBody (no remote images). Recipients may be Name <address>. A reply gets its recipients, alias, subject and quote; includeQuote quotes even to outsiders.`,
  uses: ["saveDraft", "getParent", "getThread"],
  usesIfServed: ["listSendAs"],
  needs: {
    from: ["listSendAs"],
    forwardMessageId: ["getMessageWithFiles"],
    "attachments.messageId": ["getMessageWithFiles"],
    "attachments.partId": ["getMessageWithFiles"],
  },
  input: v.strictObject({
    ...DRAFT_INPUT,
    ...NEW_DRAFT_INPUT,
    forwardMessageId: v.optional(described(GmailId, "Forward it, with its attachments.")),
  }),
  output: DraftResult,
  narrow: ({ filesDir, upstream }) => ({
    without: filesDir ? [] : ["attachments.sha256"],
    description:
      upstream === "hosted"
        ? `${DESCRIPTION} Give body or htmlBody (no images). A reply gets its recipients, subject and quote; includeQuote quotes even to outsiders.`
        : undefined,
  }),
  async run(input, context) {
    const { prepareDraft } = await import("../drafts/create.ts");
    const { mail, placement, warnings } = await prepareDraft(context.mailbox, input, context);
    const saved = await context.mailbox.saveDraft(mail, placement);
    return { ...SAVED, ...saved, warning: joinNotes(warnings) };
  },
});
