import { Failure, orFailure } from "@triptych-mcp/core/base";
import type { Endpoint, Session } from "@triptych-mcp/core/google";
import { callHosted, hostedEndpoint } from "@triptych-mcp/core/google/hosted";
import type { Operation, OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import { eachItem, type LabelChange, type Target } from "../labels/model.ts";
import { outcomeOfAll } from "../labels/report.ts";
import type { Mailbox } from "../mailbox.ts";

const LABEL_THREAD = hostedEndpoint("label_thread", "changes", {
  units: 10,
  scopes: ["modify"],
  argumentKeys: ["threadId", "labelIds"],
});
const UNLABEL_THREAD = hostedEndpoint("unlabel_thread", "changes", {
  units: 10,
  scopes: ["modify"],
  argumentKeys: ["threadId", "labelIds"],
});
const UPDATE_MESSAGE_LABELS = hostedEndpoint("update_message_labels", "changes", {
  units: 5,
  scopes: ["modify"],
  argumentKeys: ["messageId", "addLabelIds", "removeLabelIds"],
});
const TRASH_THREAD = hostedEndpoint("trash_thread", "changes", {
  units: 20,
  scopes: ["modify"],
  argumentKeys: ["threadId"],
});
const TRASH_MESSAGE = hostedEndpoint("trash_message", "changes", {
  units: 20,
  scopes: ["modify"],
  argumentKeys: ["messageId"],
});
const UNTRASH_THREAD = hostedEndpoint("untrash_thread", "changes", {
  units: 10,
  scopes: ["modify"],
  argumentKeys: ["threadId"],
});
const UNTRASH_MESSAGE = hostedEndpoint("untrash_message", "changes", {
  units: 5,
  scopes: ["modify"],
  argumentKeys: ["messageId"],
});

const Done = v.object({});

/** Google documents that its untrash never restores INBOX. */
const ARCHIVED = { inInbox: false };

export const filing: OperationsFor<Mailbox> = {
  relabel: {
    endpoints: [LABEL_THREAD, UNLABEL_THREAD, UPDATE_MESSAGE_LABELS],
    async *run(session, target, groups) {
      for (const { id, labels } of eachItem(groups)) {
        const dispatch =
          target === "thread"
            ? relabelThread(session, id, labels)
            : callHosted(session, UPDATE_MESSAGE_LABELS, { messageId: id, ...labels }, Done);
        yield outcomeOfAll([id], dispatch, "applied");
      }
    },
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

/** Two calls at Google. Adding comes first, so that a thread is never archived without its mark. */
async function relabelThread(
  session: Session,
  threadId: string,
  labels: LabelChange,
): Promise<void> {
  const { addLabelIds, removeLabelIds } = labels;
  if (addLabelIds.length > 0)
    await callHosted(session, LABEL_THREAD, { threadId, labelIds: addLabelIds }, Done);
  if (removeLabelIds.length === 0) return;

  const removal = await orFailure(
    callHosted(session, UNLABEL_THREAD, { threadId, labelIds: removeLabelIds }, Done),
  );
  if (!(removal instanceof Failure)) return;
  if (addLabelIds.length === 0) throw removal;
  throw new Failure(
    "write_unknown_outcome",
    "A conversation gained its labels but may not have lost the others. Read it back through gmail-read.",
  );
}
