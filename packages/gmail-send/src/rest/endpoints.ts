import { withUpload } from "@triptych-mcp/core/gmail/upload";
import { restEndpoint } from "@triptych-mcp/core/http/endpoint";

export const MESSAGES_SEND = withUpload(
  restEndpoint("messages.send", "POST", "/messages/send", 100),
);
