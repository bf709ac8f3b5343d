import { restEndpoint } from "@triptych-mcp/core/google";
import { withUpload } from "@triptych-mcp/core/google/rest";

export const MESSAGES_SEND = withUpload(
  restEndpoint("messages.send", "POST", "/messages/send", 100),
);
