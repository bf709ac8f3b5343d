import { GmailId, textThat } from "@triptych-mcp/core/base";

export const FILE_ADDRESS = {
  messageId: GmailId,
  partId: textThat((id) => /^[\w./-]{1,400}$/.test(id), "must be a partId as gmail-read gives it"),
};
