import { defineTool } from "../mailbox.ts";
import { PreparedSend, SendRequest } from "../sending/schemas.ts";

export const prepareSend = defineTool({
  name: "prepare_send",
  title: "Prepare a message to send",
  description:
    "Build a finished message with signature and quote: a reply (body, and threadId or messageId; to, cc and bcc add people), a forward (forwardMessageId, to), a draft as it stands (draftId) or new mail (body, to, subject). Sends nothing. Pass save, if any, to save_attachments, then arguments unchanged to send_email, then discard to trash_message.",
  uses: ["getCandidates", "getSource", "listSendAs"],
  needs: { draftId: ["getDraftSource"] },
  input: SendRequest,
  output: PreparedSend,
  async run(request, context) {
    const { prepare } = await import("../sending/prepare.ts");
    return prepare(request, context);
  },
});
