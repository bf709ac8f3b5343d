import * as v from "valibot";
import { requireUserLabel } from "../labels/lookup.ts";
import { LabelName } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const deleteLabel = defineTool({
  name: "delete_label",
  title: "Delete a label",
  description:
    "Delete a user label by its exact name. It comes off every message, and this cannot be undone. The mail itself stays.",
  destructive: true,
  uses: ["listLabels", "deleteLabel"],
  input: v.strictObject({ name: LabelName }),
  output: v.object({ status: v.picklist(["deleted"]), name: v.string() }),
  async run({ name }, { mailbox }) {
    await mailbox.deleteLabel(requireUserLabel(await mailbox.listLabels(), name).id);
    return { status: "deleted", name } as const;
  },
});
