import { BATCH_OF_CHANGES } from "@triptych-mcp/core/google/rest";
import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import {
  ATTACHMENTS_GET,
  DRAFTS_CREATE,
  DRAFTS_GET,
  DRAFTS_UPDATE,
  LABELS_CREATE,
  LABELS_DELETE,
  LABELS_LIST,
  LABELS_PATCH,
  MESSAGES_BATCH_MODIFY,
  MESSAGES_GET,
  MESSAGES_LIST,
  SEND_AS_LIST,
  THREADS_MODIFY,
  TRASH,
  UNTRASH,
} from "./endpoints.ts";

export const rest: Upstream<Mailbox> = {
  serves: {
    create_draft: {
      endpoints: [MESSAGES_GET, ATTACHMENTS_GET, SEND_AS_LIST, ...Object.values(DRAFTS_CREATE)],
    },
    update_draft: {
      endpoints: [DRAFTS_GET, ATTACHMENTS_GET, SEND_AS_LIST, ...Object.values(DRAFTS_UPDATE)],
    },
    create_label: { endpoints: [LABELS_LIST, LABELS_CREATE] },
    update_label: { endpoints: [LABELS_LIST, LABELS_PATCH] },
    delete_label: { endpoints: [LABELS_LIST, LABELS_DELETE] },
    modify_labels: {
      endpoints: [
        LABELS_LIST,
        MESSAGES_LIST,
        THREADS_MODIFY,
        MESSAGES_BATCH_MODIFY,
        BATCH_OF_CHANGES,
      ],
    },
    trash_thread: { endpoints: [TRASH.thread] },
    untrash_thread: { endpoints: [UNTRASH.thread] },
    trash_message: { endpoints: [TRASH.message] },
    untrash_message: { endpoints: [UNTRASH.message] },
  },
  open: async (session) => (await import("./mailbox.ts")).restMailbox(session),
  probe: {
    endpoint: LABELS_LIST,
    run: async (session) => void (await (await rest.open(session)).listLabels()),
  },
};
