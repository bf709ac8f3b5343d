import { callHosted, hostedEndpoint, LIST_LABELS } from "@triptych-mcp/core/google/hosted";
import { ATTACHMENTS_GET, fetchAttachment } from "@triptych-mcp/core/google/rest";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { withLabelNames } from "./labels.ts";
import { attachmentsOf, HostedMessage, toMessage } from "./message.ts";
import { messageFormat } from "./requests.ts";

const GET_MESSAGE = hostedEndpoint("get_message", "reads", {
  units: 60,
  scopes: ["readonly"],
  argumentKeys: ["messageId", "messageFormat"],
});

export const messages: OperationsFor<Mailbox> = {
  getMessage: {
    endpoints: [GET_MESSAGE, LIST_LABELS],
    async run(session, messageId, withBody) {
      const args = { messageId, messageFormat: messageFormat(withBody) };
      const reading = callHosted(session, GET_MESSAGE, args, HostedMessage);
      return toMessage(...(await withLabelNames(session, reading)));
    },
  },

  readBody: {
    endpoints: [],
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
