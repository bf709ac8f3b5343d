export { BATCH_SIZE, changeBatch, inChunks, readBatch } from "./batch.ts";
export { BATCH_OF_CHANGES, BATCH_OF_READS } from "./batch-endpoints.ts";
export { fetchAttachment, matchingIds, matchingMessages, partLoader } from "./lookups.ts";
export {
  GmailDraft,
  GmailLabels,
  GmailMessage,
  GmailSendAs,
  GoogleId,
  Identified,
  LARGE_REPLY_BYTES,
  listOrEmpty,
} from "./shapes.ts";
export { type MailEndpoints, mailRequest, withUpload } from "./upload.ts";
