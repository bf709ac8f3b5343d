import {
  callHosted,
  GET_MESSAGE,
  HostedMessage,
  LIST_LABELS,
  readMessage,
  readWholeMessage,
} from "@triptych-mcp/core/google/hosted";
import { ATTACHMENTS_GET, fetchAttachment } from "@triptych-mcp/core/google/rest";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { namesFor } from "./labels.ts";
import { attachmentsOf, fromFields, toMessage } from "./message.ts";

export const messages: OperationsFor<Mailbox> = {
  getMessage: {
    endpoints: [GET_MESSAGE, LIST_LABELS],
    async run(session, messageId, withBody) {
      const whole = withBody
        ? await readWholeMessage(session, messageId)
        : fromFields(await readMessage(session, messageId, "MINIMAL"));
      const names = await namesFor(session, [whole.fields]);
      return { ...toMessage(session, whole, names), viewUrl: whole.fields.viewUrl };
    },
  },

  readBody: {
    endpoints: [GET_MESSAGE],
    run: (session, message, options) => message.readBody(options, session),
  },
};

/** Google's MCP server has no bytes to give, so these come from REST. */
export const restAttachments: OperationsFor<Mailbox> = {
  getAttachment: {
    endpoints: [GET_MESSAGE, ATTACHMENTS_GET],
    async run(session, messageId, partId) {
      const args = { messageId, messageFormat: "PLAIN_TEXT" };
      const message = await callHosted(session, GET_MESSAGE, args, HostedMessage);
      const file = attachmentsOf(message).find((each) => each.partId === partId);
      return file && { ...file, bytes: await fetchAttachment(session, messageId, file.id) };
    },
  },
};
