import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { refuseTakenName, requireUserLabel } from "../labels/lookup.ts";
import type { Label, LabelSettings } from "../labels/model.ts";
import {
  createParents,
  movedChildren,
  PARTIAL,
  partialResult,
  refuseNameInOtherCase,
} from "../labels/nesting.ts";
import { LabelName, VISIBILITY } from "../labels/schemas.ts";
import { defineTool, type Mailbox } from "../mailbox.ts";

const Input = v.strictObject({ name: LabelName, new_name: v.optional(LabelName), ...VISIBILITY });
const Updated = v.object({ status: v.picklist(["updated"]), name: v.string(), ...VISIBILITY });

const ABOUT = { name: "update_label", title: "Change a label", destructive: true, input: Input };

export const updateLabel = defineTool({
  ...ABOUT,
  description:
    "Rename a user label, with those nested in it, or change its visibility. name is exact and case-sensitive.",
  uses: ["listLabels", "createLabel", "updateLabel"],
  output: v.object({
    ...Updated.entries,
    status: v.picklist(["updated", "partial"]),
    parentsCreated: v.optional(v.number()),
    childrenRenamed: v.optional(v.number()),
    ...PARTIAL,
  }),
  async run(input, { mailbox }) {
    const { labels, label, settings, result } = await planUpdate(mailbox, input);
    const isRenamed = result.name !== label.name;
    if (isRenamed) refuseNameInOtherCase(labels, result.name, label);
    const children = isRenamed ? movedChildren(labels, label, result.name) : [];
    const before = labels.length;
    let renamed = 0;

    // The label itself goes last, so that after a failure the same call finds it again.
    async function apply(): Promise<void> {
      if (isRenamed) await createParents(mailbox, labels, result.name);
      for (const child of children) {
        await mailbox.updateLabel(child.label.id, { name: child.name });
        renamed++;
      }
      await mailbox.updateLabel(label.id, settings);
    }
    const outcome = await orFailure(apply());
    const done = {
      parentsCreated: labels.length - before || undefined,
      childrenRenamed: renamed || undefined,
    };
    if (!(outcome instanceof Failure)) return { ...result, ...done };
    return { name: label.name, ...done, ...partialResult(outcome, done) };
  },
});

/** For profile `labels`, whose host counts on one request for each change. */
export const updateOneLabel = defineTool({
  ...ABOUT,
  description:
    "Rename a user label or change its visibility. name is exact and case-sensitive. This changes one label, so rename those nested in it too.",
  uses: ["listLabels", "updateLabel"],
  output: Updated,
  async run(input, { mailbox }) {
    const { label, settings, result } = await planUpdate(mailbox, input);
    await mailbox.updateLabel(label.id, settings);
    return result;
  },
});

interface Update {
  labels: Label[];
  label: Label;
  settings: Partial<LabelSettings>;
  result: v.InferOutput<typeof Updated>;
}

async function planUpdate(
  mailbox: Pick<Mailbox, "listLabels">,
  { name, new_name, label_list_visibility, message_list_visibility }: v.InferOutput<typeof Input>,
): Promise<Update> {
  if (!new_name && !label_list_visibility && !message_list_visibility) {
    throw invalidInput("Give new_name, label_list_visibility or message_list_visibility.");
  }
  const labels = await mailbox.listLabels();
  const label = requireUserLabel(labels, name);
  if (new_name && new_name !== name) refuseTakenName(labels, new_name);
  return {
    labels,
    label,
    settings: {
      name: new_name,
      labelListVisibility: label_list_visibility,
      messageListVisibility: message_list_visibility,
    },
    result: {
      status: "updated",
      name: new_name ?? name,
      label_list_visibility: label_list_visibility ?? label.labelListVisibility,
      message_list_visibility: message_list_visibility ?? label.messageListVisibility,
    },
  };
}
