import { Failure, orFailure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { refuseTakenName } from "../labels/lookup.ts";
import {
  createWithParents,
  PARTIAL,
  partialResult,
  refuseNameInOtherCase,
} from "../labels/nesting.ts";
import { LabelName, VISIBILITY } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

const ABOUT = {
  name: "create_label",
  title: "Create a label",
  input: v.strictObject({ name: LabelName, ...VISIBILITY }),
};

export const createLabel = defineTool({
  ...ABOUT,
  description: "Create a user label, shown by default. A / nests it; missing parents are made.",
  uses: ["listLabels", "createLabel"],
  output: v.object({
    status: v.picklist(["created", "partial"]),
    name: v.string(),
    ...VISIBILITY,
    parentsCreated: v.optional(v.number()),
    ...PARTIAL,
  }),
  async run(
    { name, label_list_visibility = "labelShow", message_list_visibility = "show" },
    { mailbox },
  ) {
    const labels = await mailbox.listLabels();
    refuseTakenName(labels, name);
    refuseNameInOtherCase(labels, name);
    const before = labels.length;
    const made = await orFailure(
      createWithParents(mailbox, labels, name, {
        labelListVisibility: label_list_visibility,
        messageListVisibility: message_list_visibility,
      }),
    );
    const parents = labels.slice(before).filter((label) => label !== made);
    const done = { parentsCreated: parents.length || undefined };
    if (made instanceof Failure) return { name, ...done, ...partialResult(made, done) };
    const visibility = { label_list_visibility, message_list_visibility };
    return { status: "created", name, ...visibility, ...done } as const;
  },
});

/** For profile `labels`, whose host counts on one request for each change. */
export const createOneLabel = defineTool({
  ...ABOUT,
  description:
    "Create a user label, shown by default. A / in the name nests it only if the parent exists: this makes one label, so create the parent first.",
  uses: ["listLabels", "createLabel"],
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
