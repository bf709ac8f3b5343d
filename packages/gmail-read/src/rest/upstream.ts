import { BATCH_OF_READS } from "@triptych-mcp/core/google/rest";
import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import {
  ATTACHMENTS_GET,
  DRAFTS_GET,
  DRAFTS_LIST,
  HISTORY_LIST,
  LABELS_LIST,
  MESSAGES_GET,
  MESSAGES_LIST,
  PROFILE_GET,
  SEND_AS_LIST,
  THREADS_GET,
  THREADS_LIST,
} from "./endpoints.ts";

export const rest: Upstream<Mailbox> = {
  serves: {
    search_threads: {
      endpoints: [
        THREADS_LIST,
        THREADS_GET,
        MESSAGES_LIST,
        MESSAGES_GET,
        LABELS_LIST,
        BATCH_OF_READS,
      ],
    },
    get_thread: { endpoints: [THREADS_GET, ATTACHMENTS_GET, LABELS_LIST] },
    get_message: { endpoints: [MESSAGES_GET, THREADS_GET, ATTACHMENTS_GET, LABELS_LIST] },
    list_labels: { endpoints: [LABELS_LIST] },
    list_drafts: { endpoints: [DRAFTS_LIST, DRAFTS_GET, BATCH_OF_READS] },
    get_draft: { endpoints: [DRAFTS_GET, ATTACHMENTS_GET] },
    get_attachment: { endpoints: [MESSAGES_GET, ATTACHMENTS_GET] },
    prepare_reply: { endpoints: [THREADS_GET, MESSAGES_GET, SEND_AS_LIST] },
    count_messages: { endpoints: [MESSAGES_LIST, MESSAGES_GET, BATCH_OF_READS] },
    list_changes: { endpoints: [HISTORY_LIST, PROFILE_GET, LABELS_LIST] },
    get_profile: { endpoints: [PROFILE_GET, SEND_AS_LIST] },
  },
  open: async (session) => (await import("./mailbox.ts")).restMailbox(session),
  probe: {
    endpoint: PROFILE_GET,
    run: async (session) => (await (await rest.open(session)).getProfile()).address,
  },
};
