import { invalidInput } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { refuseTakenName, requireUserLabel } from "../labels/lookup.ts";
import { LabelName, VISIBILITY } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const updateLabel = defineTool({
  name: "update_label",
  title: "Change a label",
  description: "Rename a user label or change its visibility. name is exact and case-sensitive.",
  destructive: true,
  uses: ["listLabels", "updateLabel"],
  input: v.strictObject({ name: LabelName, new_name: v.optional(LabelName), ...VISIBILITY }),
  output: v.object({ status: v.picklist(["updated"]), name: v.string(), ...VISIBILITY }),
  async run({ name, new_name, label_list_visibility, message_list_visibility }, { mailbox }) {
    if (!new_name && !label_list_visibility && !message_list_visibility) {
      throw invalidInput("Give new_name, label_list_visibility or message_list_visibility.");
    }
    const labels = await mailbox.listLabels();
    const label = requireUserLabel(labels, name);
    if (new_name && new_name !== name) refuseTakenName(labels, new_name);

    await mailbox.updateLabel(label.id, {
      name: new_name,
      labelListVisibility: label_list_visibility,
      messageListVisibility: message_list_visibility,
    });
    return {
      status: "updated",
      name: new_name ?? name,
      label_list_visibility: label_list_visibility ?? label.labelListVisibility,
      message_list_visibility: message_list_visibility ?? label.messageListVisibility,
    } as const;
  },
});
