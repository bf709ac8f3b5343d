import type { Endpoint } from "@triptych-mcp/core/google";
import { callHosted, hostedEndpoint } from "@triptych-mcp/core/google/hosted";
import type { Operation, OperationsFor } from "@triptych-mcp/core/server";
import {
  eachItem,
  LABELS_OF_PLACE,
  type LabelChange,
  type Place,
  type Target,
} from "../labels/model.ts";
import type { Mailbox } from "../mailbox.ts";
import { changeMany, Done, type Step } from "./many-changes.ts";

const terms = (units: number, ...argumentKeys: string[]): Parameters<typeof hostedEndpoint>[2] => ({
  units,
  scopes: ["modify"],
  argumentKeys,
});

const LABEL_THREAD = hostedEndpoint("label_thread", "changes", terms(10, "threadId", "labelIds"));
const UNLABEL_THREAD = hostedEndpoint(
  "unlabel_thread",
  "changes",
  terms(10, "threadId", "labelIds"),
);
const UPDATE_MESSAGE_LABELS = hostedEndpoint(
  "update_message_labels",
  "changes",
  terms(5, "messageId", "addLabelIds", "removeLabelIds"),
);
const TRASH_THREAD = hostedEndpoint("trash_thread", "changes", terms(20, "threadId"));
const TRASH_MESSAGE = hostedEndpoint("trash_message", "changes", terms(20, "messageId"));
const UNTRASH_THREAD = hostedEndpoint("untrash_thread", "changes", terms(10, "threadId"));
const UNTRASH_MESSAGE = hostedEndpoint("untrash_message", "changes", terms(5, "messageId"));
const SPAM_THREAD = hostedEndpoint("mark_thread_spam", "changes", terms(10, "threadId"));
const UNSPAM_THREAD = hostedEndpoint("unmark_thread_spam", "changes", terms(10, "threadId"));
const UNSPAM_MESSAGE = hostedEndpoint("unmark_message_spam", "changes", terms(5, "messageId"));

/** Google's label tools refuse to take these off. Each has a tool of its own. */
const WAYS_OUT: Record<Target, Record<string, Endpoint>> = {
  thread: { TRASH: UNTRASH_THREAD, SPAM: UNSPAM_THREAD },
  message: { TRASH: UNTRASH_MESSAGE, SPAM: UNSPAM_MESSAGE },
};

/** Google documents that its untrash never restores INBOX. */
const ARCHIVED = { inInbox: false };

export const filing: OperationsFor<Mailbox> = {
  relabel: {
    endpoints: [
      ...[LABEL_THREAD, UNLABEL_THREAD, UPDATE_MESSAGE_LABELS],
      ...Object.values(WAYS_OUT).flatMap((ways) => Object.values(ways)),
    ],
    run(session, target, groups) {
      const items = eachItem(groups).map(({ id, labels }) => ({
        id,
        steps: relabelling(target, id, labels),
      }));
      return changeMany(session, items);
    },
  },

  moveThreads: {
    endpoints: [TRASH_THREAD, SPAM_THREAD, UNTRASH_THREAD, UNSPAM_THREAD, LABEL_THREAD],
    run: (session, ids, to) =>
      changeMany(
        session,
        ids.map((id) => ({ id, steps: moving(id, to) })),
      ),
  },

  trashThread: onOneItem(TRASH_THREAD, "threadId", undefined),
  trashMessage: onOneItem(TRASH_MESSAGE, "messageId", undefined),
  untrashThread: onOneItem(UNTRASH_THREAD, "threadId", ARCHIVED),
  untrashMessage: onOneItem(UNTRASH_MESSAGE, "messageId", ARCHIVED),
};

/** These tools of Google's take an id and answer with nothing. */
function onOneItem<Result>(
  endpoint: Endpoint,
  key: `${Target}Id`,
  result: Result,
): Operation<[id: string], Promise<Result>> {
  return {
    endpoints: [endpoint],
    async run(session, id) {
      await callHosted(session, endpoint, { [key]: id }, Done);
      return result;
    },
  };
}

function moving(threadId: string, to: Place): Step[] {
  if (to === "inbox") return relabelling("thread", threadId, LABELS_OF_PLACE.inbox);
  return [[to === "trash" ? TRASH_THREAD : SPAM_THREAD, { threadId }]];
}

function relabelling(target: Target, id: string, labels: LabelChange): Step[] {
  const item = { [`${target}Id`]: id };
  const ways = Object.entries(WAYS_OUT[target]).filter(([place]) =>
    labels.removeLabelIds.includes(place),
  );
  const leaving = ways.map(([, endpoint]): Step => [endpoint, item]);
  const { addLabelIds } = labels;
  const removeLabelIds = labels.removeLabelIds.filter((each) => !(each in WAYS_OUT[target]));
  const ifAny = (labelIds: string[], step: Step): Step[] => (labelIds.length > 0 ? [step] : []);
  // Of all these, only archiving brings up a prompt.
  const isArchiving = removeLabelIds.includes("INBOX");

  if (target === "message") {
    const update = ifAny(
      [...addLabelIds, ...removeLabelIds],
      [UPDATE_MESSAGE_LABELS, { ...item, addLabelIds, removeLabelIds }],
    );
    return isArchiving ? [...update, ...leaving] : [...leaving, ...update];
  }
  const adding = ifAny(addLabelIds, [LABEL_THREAD, { ...item, labelIds: addLabelIds }]);
  const removing = ifAny(removeLabelIds, [UNLABEL_THREAD, { ...item, labelIds: removeLabelIds }]);
  return isArchiving ? [...removing, ...leaving, ...adding] : [...leaving, ...adding, ...removing];
}
