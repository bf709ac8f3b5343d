import { hostedEndpoint } from "@triptych-mcp/core/google/hosted";

const SEARCH_KEYS = ["query", "pageSize", "pageToken", "view"];

export const SEARCH_THREADS = hostedEndpoint("search_threads", "reads", 700, [
  ...SEARCH_KEYS,
  "includeTrash",
]);
export const GET_THREAD = hostedEndpoint("get_thread", "reads", 110, ["threadId", "messageFormat"]);
export const GET_MESSAGE = hostedEndpoint("get_message", "reads", 60, [
  "messageId",
  "messageFormat",
]);
export const LIST_DRAFTS = hostedEndpoint("list_drafts", "reads", 600, SEARCH_KEYS);
export const GET_DRAFT = hostedEndpoint("get_draft", "reads", 45, ["draftId", "messageFormat"]);
export const LIST_LABELS = hostedEndpoint("list_labels", "reads", 1, []);
