import { invalidInput, listOf } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { NEW_DRAFT_INPUT, SAVED_DRAFT, TEXT_INPUT } from "../drafts/schemas.ts";
import { defineTool } from "../mailbox.ts";

const MAX_DRAFTS = 25;

export const createDrafts = defineTool({
  name: "create_drafts",
  title: "Save several drafts",
  description:
    "Save several drafts, each as in create_draft. All are checked before any is saved. Sends nothing.",
  uses: ["saveDraft", "getParent", "getThread"],
  usesIfServed: ["listSendAs"],
  needs: { "drafts.from": ["listSendAs"] },
  input: v.strictObject({
    drafts: listOf(v.strictObject({ ...TEXT_INPUT, ...NEW_DRAFT_INPUT }), MAX_DRAFTS),
  }),
  output: v.object({
    status: v.picklist(["drafts_saved", "partial"]),
    drafts: v.array(v.object({ status: v.string(), ...v.partial(v.object(SAVED_DRAFT)).entries })),
    failure: v.optional(v.object({ category: v.string(), message: v.string() })),
  }),
  async run({ drafts }, context) {
    if (drafts.length === 0) throw invalidInput("drafts must hold at least one draft.");
    const { saveDrafts } = await import("../drafts/create-many.ts");
    return saveDrafts(context.mailbox, drafts, context);
  },
});
