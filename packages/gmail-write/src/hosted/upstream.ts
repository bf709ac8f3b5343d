import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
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
import { hostedMailbox } from "./mailbox.ts";

/** Google has no bulk change, so each item is a request of its own inside one time-out. */
const MOST_ITEMS = 25;

export const hosted: Upstream<Mailbox> = {
  serves: {
    create_draft: { endpoints: [CREATE_DRAFT], without: ["from", "replyAll", "forwardMessageId"] },
    create_label: { endpoints: [LIST_LABELS, CREATE_LABEL] },
    update_label: { endpoints: [LIST_LABELS, UPDATE_LABEL] },
    modify_labels: {
      endpoints: [LIST_LABELS, LABEL_THREAD, UNLABEL_THREAD, UPDATE_MESSAGE_LABELS],
      without: ["query", "maxCount"],
      most: { threadIds: MOST_ITEMS, messageIds: MOST_ITEMS },
    },
    trash_thread: { endpoints: [TRASH.thread] },
    untrash_thread: { endpoints: [UNTRASH.thread] },
    trash_message: { endpoints: [TRASH.message] },
    untrash_message: { endpoints: [UNTRASH.message] },
  },
  open: async (session) => hostedMailbox(session),
  probe: {
    endpoint: LIST_LABELS,
    run: async (session) => void (await hostedMailbox(session).listLabels()),
  },
};
