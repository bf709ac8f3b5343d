export {
  BATCH_OF_CHANGES,
  BATCH_OF_READS,
  BATCH_SIZE,
  changeBatch,
  inChunks,
  readBatch,
} from "./batch.ts";
export { FILTERS_LIST, type Filter, filterQuery, readFilters } from "./filters.ts";
export {
  fetchAttachment,
  findMessages,
  listSendAs,
  matchingMessages,
  partLoader,
} from "./lookups.ts";
export {
  GmailDraft,
  GmailLabels,
  GmailMessage,
  GmailMessageList,
  GmailSendAs,
  Nothing,
} from "./shapes.ts";
export {
  ATTACHMENTS_GET,
  DRAFTS_GET,
  LABELS_LIST,
  MESSAGES_GET,
  MESSAGES_LIST,
  PROFILE_GET,
  SEND_AS_LIST,
  THREADS_GET,
} from "./shared-endpoints.ts";
export { type MailEndpoints, mailRequest, withUpload } from "./upload.ts";
export { viewUrls } from "./view-url.ts";
