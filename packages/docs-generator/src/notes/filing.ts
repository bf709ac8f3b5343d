import { likeElsewhere, type Notes, type ToolNotes, withFields } from "./note.ts";
import { STOPPED } from "./stopped.ts";

const VISIBILITY = {
  label_list_visibility: "Whether it shows in Gmail's list of labels.",
  message_list_visibility: "Whether it shows on the messages that have it.",
};
const EXACT_NAME = "The label's exact name.";
const PARENTS_CREATED = "How many labels above it had to be made.";

const LABELS = {
  addLabels: "Labels to add, by name or id. `STARRED` stars.",
  removeLabels: "Labels to remove. Removing `INBOX` archives, and removing `UNREAD` marks as read.",
};
const AS_OF =
  "The `asOf` of your search. A conversation that has received mail since is left alone.";

const MODIFY: Notes = {
  ...LABELS,
  threadIds: "Changes these conversations, all alike.",
  messageIds: "Changes these messages, all alike.",
  changes: withFields("Changes up to 200 conversations in different ways.", {
    threadIds: "The conversations of this change.",
    addLabels: "The labels to add to them.",
    removeLabels: "The labels to remove from them.",
  }),
  query: "Changes every message that this search finds. Take it from `count_messages`.",
  maxCount: "The count that goes with `query`. If more messages match, nothing changes.",
  createMissing: "Creates any label in `addLabels` that does not exist.",
  asOf: AS_OF,
};

const REPORT: Notes = {
  status: "[How far it got](failures.md#calls-on-many-items).",
  applied: "How many items were changed.",
  submitted: "How many message ids Gmail took. It skips unknown ones without saying so.",
  notApplied: "How many were certainly not changed.",
  unknown: "How many may have been changed.",
  skipped: "How many were left alone because of `asOf`.",
  notAppliedIds: "The ids that were not changed.",
  unknownIds: "The ids that may have been.",
  skippedIds: "The conversations that have new mail.",
  ...STOPPED,
  note: "What to do next.",
};

const trash = (what: string, id: string): ToolNotes => ({
  about: `Moves one ${what} to Trash, which Gmail empties after 30 days.`,
  arguments: { [id]: `The ${what}'s id.` },
  result: { status: "It is in Trash." },
});

const untrash = (what: string, id: string): ToolNotes => ({
  about: `Takes one ${what} out of Trash.`,
  arguments: { [id]: `The ${what}'s id.` },
  result: {
    status: "It is out of Trash.",
    inInbox: "Whether it is back in the inbox. Gmail may leave it archived.",
    note: "How to put it there, if it is not.",
  },
});

export const FILING: Record<string, ToolNotes> = {
  modify_labels: {
    about:
      "[Labels, archives, stars or marks as read](inbox.md#labels). Give one of `threadIds`, `messageIds`, `changes` and `query`.",
    arguments: MODIFY,
    result: {
      ...REPORT,
      createdLabels: "How many labels `createMissing` made.",
      undo: likeElsewhere(
        "After a change by `query`: the arguments for calls of this tool that reverse it, to be made in order.",
        MODIFY,
      ),
    },
  },
  move_threads: {
    about: "Moves conversations to Trash, to Spam or to the inbox.",
    arguments: {
      threadIds: "The conversations to move.",
      to: "Where they go. `inbox` also brings them back from the other two.",
      asOf: AS_OF,
    },
    result: REPORT,
  },
  trash_thread: trash("conversation", "threadId"),
  untrash_thread: untrash("conversation", "threadId"),
  trash_message: trash("message", "messageId"),
  untrash_message: untrash("message", "messageId"),
  create_label: {
    about: "Creates a label, which shows everywhere unless you say otherwise.",
    arguments: { name: "Its name. A `/` [nests it](inbox.md#nested-labels).", ...VISIBILITY },
    result: {
      status: "`partial` means that only labels above it were made.",
      name: "Its name.",
      ...VISIBILITY,
      parentsCreated: PARENTS_CREATED,
      ...STOPPED,
    },
  },
  update_label: {
    about: "Renames one of your labels, or changes where it shows.",
    arguments: {
      name: EXACT_NAME,
      new_name: "Its new name. The labels nested in it follow.",
      ...VISIBILITY,
    },
    result: {
      status: "After `partial`, the same call finishes the job.",
      name: "Its name now.",
      ...VISIBILITY,
      parentsCreated: PARENTS_CREATED,
      childrenRenamed: "How many labels nested in it were renamed.",
      ...STOPPED,
    },
  },
  delete_label: {
    about: "Deletes one of your labels from every message, which cannot be undone. The mail stays.",
    arguments: { name: EXACT_NAME },
    result: { status: "It is gone.", name: "The name that it had." },
  },
  create_filter: {
    about:
      "Creates a [filter](inbox.md#filters) for mail that arrives later. It is offered only with `--with filters`.",
    arguments: {
      query: "The search that new mail must match.",
      addLabel: "A label to put on it.",
      createMissing: "Creates that label if it does not exist.",
      skipInbox: "Archives it.",
      markRead: "Marks it as read.",
    },
    result: {
      status: "The filter is in place.",
      filterId: "The id that `delete_filter` takes.",
      note: "How to treat the mail that is there already.",
    },
  },
  delete_filter: {
    about:
      "Deletes a filter, if `create_filter` could make it again. It is offered only with `--with filters`.",
    arguments: { filterId: "An id from `list_filters` or `create_filter`." },
    result: { status: "It is gone." },
  },
};
