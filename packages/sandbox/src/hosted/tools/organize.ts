import * as v from "valibot";
import type { StoredMessage } from "../../mailbox/message.ts";
import type { Call } from "../call.ts";
import { ToolError } from "../errors.ts";
import { defineTool, Id, type Tool } from "../tool.ts";

const LabelIds = v.pipe(v.array(Id), v.nonEmpty());
const RELABEL_SCOPES = ["messages.modify"];
const TRASH_SCOPES = ["messages.delete"];

type Change<Entries extends v.ObjectEntries> = {
  /** X stands for `thread` or `message`. */
  name: string;
  scopes: string[];
  cost?: number;
  input: Entries;
  apply(
    messages: StoredMessage[],
    call: Call,
    input: v.InferOutput<v.ObjectSchema<Entries, undefined>>,
  ): void;
};

/** Most changes come as a pair of tools: one for a thread, one for a message. */
function defineChange<Entries extends v.ObjectEntries>(change: Change<Entries>): Tool[] {
  const { name, scopes, cost, input } = change;
  function apply(messages: StoredMessage[], call: Call): object {
    change.apply(messages, call, v.parse(v.object(input), call.params.arguments));
    return {};
  }
  const others: v.ObjectEntries = input;
  return [
    defineTool({
      name: name.replace("X", "thread"),
      cost: cost ?? 10,
      scopes,
      input: { ...others, threadId: Id },
      run: ({ threadId }, call) => apply(call.mailbox.store.thread(threadId), call),
    }),
    defineTool({
      name: name.replace("X", "message"),
      cost: cost ?? 5,
      scopes,
      input: { ...others, messageId: Id },
      run: ({ messageId }, call) => apply([call.mailbox.message(messageId)], call),
    }),
  ];
}

function refuse(labelIds: string[], sensitive: string[]): void {
  const refused = labelIds.find((id) => sensitive.includes(id));
  if (refused) throw new ToolError(`This tool cannot change the ${refused} label.`);
}

function trash(messages: StoredMessage[], call: Call): void {
  call.requireApproval("trash", { action: `move ${titleOf(messages)} to Trash.` });
  call.mailbox.trash(messages);
}

/** Google does not say whether this asks, so it asks as trashing does. */
function markSpam(messages: StoredMessage[], call: Call): void {
  call.requireApproval("spam", { action: `mark ${titleOf(messages)} as spam.` });
  call.mailbox.modify(messages, ["SPAM"], []);
}

/** Of all changes to labels, only archiving asks. */
function relabel(messages: StoredMessage[], call: Call, add: string[], remove: string[]): void {
  if (remove.includes("INBOX")) {
    const always = { ALLOW_TOOL_ALWAYS: call.params.name };
    call.requireApproval("archive", { action: `archive ${titleOf(messages)}.`, always });
  }
  call.mailbox.modify(messages, add, remove);
}

function titleOf(messages: StoredMessage[]): string {
  return `"${messages[0]?.parsed.subject ?? ""}"`;
}

const updateMessageLabels = defineTool({
  name: "update_message_labels",
  cost: 5,
  scopes: RELABEL_SCOPES,
  input: {
    messageId: Id,
    addLabelIds: v.optional(v.array(Id), []),
    removeLabelIds: v.optional(v.array(Id), []),
  },
  run({ messageId, addLabelIds, removeLabelIds }, call) {
    refuse([...addLabelIds, ...removeLabelIds], ["TRASH", "SPAM"]);
    const message = call.mailbox.message(messageId);
    relabel([message], call, addLabelIds, removeLabelIds);
    return { messageId, labelIds: message.labelIds };
  },
});

export const ORGANIZE_TOOLS = [
  updateMessageLabels,
  ...defineChange({
    name: "label_X",
    scopes: RELABEL_SCOPES,
    input: { labelIds: LabelIds },
    apply(messages, { mailbox }, { labelIds }) {
      refuse(labelIds, ["TRASH", "SPAM"]);
      mailbox.modify(messages, labelIds, []);
    },
  }),
  ...defineChange({
    name: "unlabel_X",
    scopes: RELABEL_SCOPES,
    input: { labelIds: LabelIds },
    apply(messages, call, { labelIds }) {
      refuse(labelIds, ["SPAM"]);
      relabel(messages, call, [], labelIds);
    },
  }),
  ...defineChange({ name: "trash_X", scopes: TRASH_SCOPES, cost: 20, input: {}, apply: trash }),
  ...defineChange({
    name: "untrash_X",
    scopes: TRASH_SCOPES,
    input: {},
    apply: (messages, { mailbox }) => mailbox.untrash(messages),
  }),
  ...defineChange({ name: "mark_X_spam", scopes: [], input: {}, apply: markSpam }),
  ...defineChange({
    name: "unmark_X_spam",
    scopes: [],
    input: {},
    apply: (messages, { mailbox }) => mailbox.modify(messages, [], ["SPAM"]),
  }),
  ...defineChange({
    name: "apply_sensitive_X_label",
    scopes: [],
    input: { labelOption: v.picklist(["TRASH", "SPAM"]) },
    apply: (messages, call, { labelOption }) =>
      labelOption === "TRASH" ? trash(messages, call) : markSpam(messages, call),
  }),
];
