import { restEndpoint } from "@triptych-mcp/core/google";
import { withUpload } from "@triptych-mcp/core/google/rest";

export const MESSAGES_LIST = restEndpoint("messages.list", "GET", "/messages", 5);
export const MESSAGES_GET = restEndpoint("messages.get", "GET", "/messages/{id}", 60);
export const ATTACHMENTS_GET = restEndpoint(
  "attachments.get",
  "GET",
  "/messages/{messageId}/attachments/{id}",
  20,
);
export const SEND_AS_LIST = restEndpoint("sendAs.list", "GET", "/settings/sendAs", 1);

export const DRAFTS_GET = restEndpoint("drafts.get", "GET", "/drafts/{id}", 60);
export const DRAFTS_CREATE = withUpload(restEndpoint("drafts.create", "POST", "/drafts", 10));
export const DRAFTS_UPDATE = withUpload(restEndpoint("drafts.update", "PUT", "/drafts/{id}", 15));

export const LABELS_LIST = restEndpoint("labels.list", "GET", "/labels", 1);
export const LABELS_CREATE = restEndpoint("labels.create", "POST", "/labels", 5);
export const LABELS_PATCH = restEndpoint("labels.patch", "PATCH", "/labels/{id}", 5);
export const LABELS_DELETE = restEndpoint("labels.delete", "DELETE", "/labels/{id}", 5);

export const THREADS_MODIFY = restEndpoint("threads.modify", "POST", "/threads/{id}/modify", 10);
export const MESSAGES_BATCH_MODIFY = restEndpoint(
  "messages.batchModify",
  "POST",
  "/messages/batchModify",
  50,
);

export const TRASH = {
  thread: restEndpoint("threads.trash", "POST", "/threads/{id}/trash", 20),
  message: restEndpoint("messages.trash", "POST", "/messages/{id}/trash", 20),
};
export const UNTRASH = {
  thread: restEndpoint("threads.untrash", "POST", "/threads/{id}/untrash", 10),
  message: restEndpoint("messages.untrash", "POST", "/messages/{id}/untrash", 5),
};
