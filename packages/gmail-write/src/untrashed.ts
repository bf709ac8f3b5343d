import * as v from "valibot";

export const Untrashed = v.object({
  status: v.picklist(["untrashed"]),
  inInbox: v.boolean(),
  note: v.optional(v.string()),
});

/** Gmail may leave restored mail archived, where the person would not think to look. */
export function untrashed({ inInbox }: { inInbox: boolean }): v.InferInput<typeof Untrashed> {
  const note = "It is not back in the inbox. To put it there, add INBOX with modify_labels.";
  return { status: "untrashed", inInbox, note: inInbox ? undefined : note };
}
