import { restEndpoint } from "@triptych-mcp/core/google";

export const THREADS_LIST = restEndpoint("threads.list", "GET", "/threads", 10);
export const THREADS_GET = restEndpoint("threads.get", "GET", "/threads/{id}", 40);
export const MESSAGES_LIST = restEndpoint("messages.list", "GET", "/messages", 5);
export const MESSAGES_GET = restEndpoint("messages.get", "GET", "/messages/{id}", 20);
export const ATTACHMENTS_GET = restEndpoint(
  "attachments.get",
  "GET",
  "/messages/{messageId}/attachments/{id}",
  20,
);
export const DRAFTS_LIST = restEndpoint("drafts.list", "GET", "/drafts", 5);
export const DRAFTS_GET = restEndpoint("drafts.get", "GET", "/drafts/{id}", 20);
export const LABELS_LIST = restEndpoint("labels.list", "GET", "/labels", 1);
export const HISTORY_LIST = restEndpoint("history.list", "GET", "/history", 2);
export const PROFILE_GET = restEndpoint("getProfile", "GET", "/profile", 1);
export const SEND_AS_LIST = restEndpoint("sendAs.list", "GET", "/settings/sendAs", 1);
