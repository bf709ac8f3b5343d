import type { Upstream } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { ATTACHMENTS_GET } from "../rest/endpoints.ts";
import {
  GET_DRAFT,
  GET_MESSAGE,
  GET_THREAD,
  LIST_DRAFTS,
  LIST_LABELS,
  SEARCH_THREADS,
} from "./endpoints.ts";
import { hostedMailbox } from "./mailbox.ts";

export function hosted(restAttachments: boolean): Upstream<Mailbox> {
  return {
    serves: {
      search_threads: { endpoints: [SEARCH_THREADS, GET_THREAD, LIST_LABELS] },
      get_thread: { endpoints: [GET_THREAD, LIST_LABELS] },
      get_message: { endpoints: [GET_MESSAGE, GET_THREAD, LIST_LABELS] },
      list_labels: { endpoints: [LIST_LABELS] },
      list_drafts: { endpoints: [LIST_DRAFTS] },
      get_draft: { endpoints: [GET_DRAFT] },
      ...(restAttachments && { get_attachment: { endpoints: [GET_MESSAGE, ATTACHMENTS_GET] } }),
    },
    open: async (session) => hostedMailbox(session),
    probe: {
      endpoint: LIST_LABELS,
      run: async (session) => void (await hostedMailbox(session).listLabels()),
    },
  };
}
