import * as v from "valibot";
import { refuseTakenName } from "../labels/lookup.ts";
import { LabelName, VISIBILITY } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

export const createLabel = defineTool({
  name: "create_label",
  title: "Create a label",
  description: "Create a user label, shown by default. A / in the name nests it.",
  uses: ["listLabels", "createLabel"],
  input: v.strictObject({ name: LabelName, ...VISIBILITY }),
  output: v.object({ status: v.picklist(["created"]), name: v.string(), ...VISIBILITY }),
  async run(
    { name, label_list_visibility = "labelShow", message_list_visibility = "show" },
    { mailbox },
  ) {
    refuseTakenName(await mailbox.listLabels(), name);
    await mailbox.createLabel({
      name,
      labelListVisibility: label_list_visibility,
      messageListVisibility: message_list_visibility,
    });
    return { status: "created", name, label_list_visibility, message_list_visibility } as const;
  },
});
