import * as v from "valibot";
import type { Label, LabelChanges } from "../../mailbox/labels.ts";
import type { Mailbox } from "../../mailbox/mailbox.ts";
import { onePerThread } from "../../mailbox/search.ts";
import { defineTool, Id } from "../tool.ts";

/** Each hosted value, and the REST value that the mailbox stores for it. */
const LIST_VISIBILITY = {
  LABEL_SHOW: "labelShow",
  LABEL_SHOW_IF_UNREAD: "labelShowIfUnread",
  LABEL_HIDE: "labelHide",
};
const MESSAGE_VISIBILITY = { SHOW: "show", HIDE: "hide" };

const HUES = ["GRAY", "RED", "ORANGE", "GREEN", "BLUE", "PURPLE", "PINK"];
const PRESETS = [
  ...["BLACK", "WHITE", "LIGHT_GRAY", "YELLOW", "MINT", "TEAL", "BROWN"],
  ...HUES.flatMap((hue) => [hue, `DARK_${hue}`]),
].map((name) => `LABEL_COLOR_PRESET_${name}`);

/** Kept apart from `color`, because Google does not say which colours a preset stands for. */
const presets = new WeakMap<Label, string>();

const Style = v.object({
  labelListVisibility: v.optional(v.picklist(["LABEL_SHOW", "LABEL_SHOW_IF_UNREAD", "LABEL_HIDE"])),
  messageListVisibility: v.optional(v.picklist(["SHOW", "HIDE"])),
  color: v.optional(v.strictObject({ textColor: v.string(), backgroundColor: v.string() })),
  colorPreset: v.optional(v.picklist(PRESETS)),
});

function changesOf(style: v.InferOutput<typeof Style>): LabelChanges {
  const { labelListVisibility: inList, messageListVisibility: onMessages, color } = style;
  return {
    ...(inList && { labelListVisibility: LIST_VISIBILITY[inList] }),
    ...(onMessages && { messageListVisibility: MESSAGE_VISIBILITY[onMessages] }),
    ...(color && { color }),
  };
}

function hostedValue(values: Record<string, string>, stored?: string): string | undefined {
  return Object.keys(values).find((key) => values[key] === stored);
}

function labelView(label: Label, mailbox: Mailbox): object {
  const all = [...mailbox.store.messages.values()].filter(({ labelIds }) =>
    labelIds.includes(label.id),
  );
  const unread = all.filter(({ labelIds }) => labelIds.includes("UNREAD"));
  return {
    labelId: label.id,
    name: label.name,
    labelType: label.type.toUpperCase(),
    messagesTotal: all.length,
    messagesUnread: unread.length,
    threadsTotal: onePerThread(all).length,
    threadsUnread: onePerThread(unread).length,
    labelListVisibility: hostedValue(LIST_VISIBILITY, label.labelListVisibility),
    messageListVisibility: hostedValue(MESSAGE_VISIBILITY, label.messageListVisibility),
    color: label.color,
    colorPreset: presets.get(label),
  };
}

function createParents(name: string, mailbox: Mailbox): void {
  for (const { index } of name.matchAll(/\//g)) {
    const parent = name.slice(0, index);
    const exists = mailbox
      .labels()
      .some((label) => label.name.toUpperCase() === parent.toUpperCase());
    if (parent && !exists) mailbox.createLabel(parent);
  }
}

const listLabels = defineTool({
  name: "list_labels",
  cost: 1,
  scopes: ["readonly", "labels", "metadata"],
  readOnly: true,
  input: {},
  run(_input, { mailbox }) {
    return { labels: mailbox.labels().map((label) => labelView(label, mailbox)) };
  },
});

const createLabel = defineTool({
  name: "create_label",
  cost: 5,
  scopes: ["labels"],
  input: {
    displayName: v.string(),
    ...Style.entries,
    autoCreateParentLabels: v.optional(v.boolean(), true),
  },
  run({ displayName, autoCreateParentLabels, ...style }, { mailbox }) {
    const label = mailbox.labelList.create(displayName, changesOf(style));
    if (style.colorPreset) presets.set(label, style.colorPreset);
    try {
      if (autoCreateParentLabels) createParents(displayName, mailbox);
    } catch (refusal) {
      // A refused call must not leave its label behind.
      mailbox.labelList.remove(label.id);
      throw refusal;
    }
    return labelView(label, mailbox);
  },
});

const updateLabel = defineTool({
  name: "update_label",
  cost: 5,
  scopes: ["labels"],
  input: { labelId: Id, displayName: v.optional(v.string()), ...Style.entries },
  run({ labelId, displayName, ...style }, { mailbox }) {
    const changes = { ...changesOf(style), ...(displayName && { name: displayName }) };
    const label = mailbox.labelList.update(labelId, changes);
    if (style.colorPreset) presets.set(label, style.colorPreset);
    return labelView(label, mailbox);
  },
});

export const LABEL_TOOLS = [listLabels, createLabel, updateLabel];
