import { COMPOSE_KEYS, hostedEndpoint } from "@triptych-mcp/core/google/hosted";

const LABEL_KEYS = ["displayName", "labelListVisibility", "messageListVisibility"];

export const CREATE_DRAFT = hostedEndpoint("create_draft", "changes", 10, [
  ...COMPOSE_KEYS,
  "replyToMessageId",
]);

export const LIST_LABELS = hostedEndpoint("list_labels", "reads", 1, []);
export const CREATE_LABEL = hostedEndpoint("create_label", "changes", 5, [
  ...LABEL_KEYS,
  "autoCreateParentLabels",
]);
export const UPDATE_LABEL = hostedEndpoint("update_label", "changes", 5, [
  ...LABEL_KEYS,
  "labelId",
]);

export const LABEL_THREAD = hostedEndpoint("label_thread", "changes", 10, ["threadId", "labelIds"]);
export const UNLABEL_THREAD = hostedEndpoint("unlabel_thread", "changes", 10, [
  "threadId",
  "labelIds",
]);
export const UPDATE_MESSAGE_LABELS = hostedEndpoint("update_message_labels", "changes", 5, [
  "messageId",
  "addLabelIds",
  "removeLabelIds",
]);

export const TRASH = {
  thread: hostedEndpoint("trash_thread", "changes", 20, ["threadId"]),
  message: hostedEndpoint("trash_message", "changes", 20, ["messageId"]),
};
export const UNTRASH = {
  thread: hostedEndpoint("untrash_thread", "changes", 10, ["threadId"]),
  message: hostedEndpoint("untrash_message", "changes", 5, ["messageId"]),
};
