import { Failure, orFailure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  composeArguments,
  HostedLabel,
  HostedLabels,
  notServed,
} from "@triptych-mcp/core/google/hosted";
import { GoogleId } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { fateOfAll } from "../labels/report.ts";
import { knownVisibility } from "../labels/schemas.ts";
import type { LabelChange, LabelSettings, Mailbox } from "../mailbox.ts";
import {
  CREATE_DRAFT,
  CREATE_LABEL,
  LABEL_THREAD,
  LIST_LABELS,
  TRASH,
  UNLABEL_THREAD,
  UNTRASH,
  UPDATE_LABEL,
  UPDATE_MESSAGE_LABELS,
} from "./endpoints.ts";

const Done = v.object({});
const Saved = v.object({
  id: GoogleId,
  messageId: v.optional(GoogleId),
  threadId: v.optional(GoogleId),
  viewUrl: v.fallback(
    v.optional(v.pipe(v.string(), v.regex(/^https:\/\/mail\.google\.com\/\S{1,300}$/))),
    undefined,
  ),
});

export function hostedMailbox(session: Session): Mailbox {
  return {
    createDraft({ replyToMessageId, ...fields }) {
      return callHosted(
        session,
        CREATE_DRAFT,
        { ...composeArguments(fields), replyToMessageId },
        Saved,
      );
    },

    async listLabels() {
      const { labels } = await callHosted(session, LIST_LABELS, {}, HostedLabels);
      return labels.map(
        ({ labelId, name, labelType, labelListVisibility, messageListVisibility }) => ({
          id: labelId,
          name,
          type: labelType?.toLowerCase(),
          ...knownVisibility(camelCase(labelListVisibility), camelCase(messageListVisibility)),
        }),
      );
    },

    async createLabel(settings) {
      const args = { ...labelArguments(settings), autoCreateParentLabels: false };
      await callHosted(session, CREATE_LABEL, args, HostedLabel);
    },

    async updateLabel(labelId, settings) {
      await callHosted(
        session,
        UPDATE_LABEL,
        { labelId, ...labelArguments(settings) },
        HostedLabel,
      );
    },

    async *relabel(target, ids, labels) {
      for (const id of ids) {
        const dispatch =
          target === "thread"
            ? relabelThread(session, id, labels)
            : callHosted(session, UPDATE_MESSAGE_LABELS, { messageId: id, ...labels }, Done);
        yield fateOfAll([id], dispatch, "applied");
      }
    },

    async trash(target, id) {
      await callHosted(session, TRASH[target], { [`${target}Id`]: id }, Done);
    },

    async untrash(target, id) {
      await callHosted(session, UNTRASH[target], { [`${target}Id`]: id }, Done);
      // Google documents that its untrash never restores INBOX.
      return { inInbox: false };
    },

    updateDraft: notServed,
    deleteLabel: notServed,
    findMessageIds: notServed,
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

function labelArguments({
  name,
  labelListVisibility,
  messageListVisibility,
}: Partial<LabelSettings>): object {
  return {
    displayName: name,
    labelListVisibility: constantCase(labelListVisibility),
    messageListVisibility: constantCase(messageListVisibility),
  };
}

/** Google's MCP server spells REST's `labelShow` as `LABEL_SHOW`. */
function constantCase(word?: string): string | undefined {
  return word?.replace(/[A-Z]/g, "_$&").toUpperCase();
}

function camelCase(word?: string): string | undefined {
  return word?.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}
