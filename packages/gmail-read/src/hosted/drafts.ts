import { GoogleId, listOrEmpty } from "@triptych-mcp/core/google";
import { callHosted, hostedEndpoint } from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import type { Draft } from "../model.ts";
import { HostedMessage, toMessage } from "./message.ts";
import { messageFormat, PAGE_REPLY, pageArguments, SEARCH_KEYS } from "./requests.ts";

const LIST_DRAFTS = hostedEndpoint("list_drafts", "reads", {
  units: 600,
  scopes: ["readonly", "compose"],
  argumentKeys: SEARCH_KEYS,
});
const GET_DRAFT = hostedEndpoint("get_draft", "reads", {
  units: 45,
  scopes: ["readonly", "compose"],
  argumentKeys: ["draftId", "messageFormat"],
});

const HostedDraft = v.object({ ...HostedMessage.entries, messageId: v.optional(GoogleId) });
const Drafts = v.object({ drafts: listOrEmpty(HostedDraft), ...PAGE_REPLY });

export const drafts: OperationsFor<Mailbox> = {
  listDrafts: {
    endpoints: [LIST_DRAFTS],
    async run(session, wanted) {
      const args = { ...pageArguments(wanted), view: "DRAFT_VIEW_FULL" };
      const page = await callHosted(session, LIST_DRAFTS, args, Drafts);
      return {
        items: page.drafts.map(toDraft),
        nextPageToken: page.nextPageToken,
        omitted: page.omittedContent,
      };
    },
  },

  getDraft: {
    endpoints: [GET_DRAFT],
    async run(session, draftId) {
      const args = { draftId, messageFormat: messageFormat(true) };
      return toDraft(await callHosted(session, GET_DRAFT, args, HostedDraft));
    },
  },
};

function toDraft({ id, messageId = id, ...message }: v.InferOutput<typeof HostedDraft>): Draft {
  return { id, message: toMessage({ ...message, id: messageId }) };
}
