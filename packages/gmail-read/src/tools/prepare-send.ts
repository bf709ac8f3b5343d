import { defineTool } from "../mailbox.ts";
import { PreparedSend, SendRequest } from "../sending/schemas.ts";

const OVER_HOSTED =
  "Build a finished message: a quoted reply (body, and threadId or messageId; to, cc and bcc add people), a forward (forwardMessageId, to), a draft as it stands (draftId), new mail (body, to, subject) or the mail that leaves a list (unsubscribeMessageId). It adds no signature and cannot pass on received files. Sends nothing. Pass arguments unchanged to send_email, then discard to trash_message.";

export const prepareSend = defineTool({
  name: "prepare_send",
  title: "Prepare a message to send",
  description:
    "Build a finished message with signature and quote: a reply (body, and threadId or messageId; to, cc and bcc add people), a forward (forwardMessageId, to), a draft as it stands (draftId), new mail (body, to, subject) or the mail that leaves a list (unsubscribeMessageId). Sends nothing. Pass save, if any, to save_attachments, then arguments unchanged to send_email, then discard to trash_message.",
  uses: ["getCandidates", "getSource"],
  usesIfServed: ["listSendAs"],
  needs: { draftId: ["getDraftSource"] },
  remedies: {
    attachFiles: "To attach files, the operator gives this server the sender's --files-dir.",
  },
  narrow: ({ filesDir, upstream }) => ({
    without: filesDir ? [] : ["attachFiles"],
    description: upstream === "hosted" ? OVER_HOSTED : undefined,
  }),
  input: SendRequest,
  output: PreparedSend,
  async run(request, context) {
    const { prepare } = await import("../sending/prepare.ts");
    return prepare(request, context);
  },
});
