import { listOrEmpty, type Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  GET_DRAFT,
  HostedDraft,
  headersOf,
  hostedEndpoint,
  readWholeDraft,
  type Whole,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import type { Draft } from "../model.ts";
import { toMessage } from "./message.ts";
import { PAGE_REPLY, pageArguments } from "./requests.ts";

const LIST_DRAFTS = hostedEndpoint("list_drafts", "reads", {
  units: 600,
  scopes: ["readonly", "compose"],
  argumentKeys: ["query", "pageSize", "pageToken", "view"],
});

const Drafts = v.object({ drafts: listOrEmpty(HostedDraft), ...PAGE_REPLY });

export const drafts: OperationsFor<Mailbox> = {
  listDrafts: {
    endpoints: [LIST_DRAFTS],
    async run(session, wanted) {
      const args = { ...pageArguments(wanted), view: "DRAFT_VIEW_FULL" };
      const page = await callHosted(session, LIST_DRAFTS, args, Drafts);
      return {
        items: page.drafts.map((fields) =>
          toDraft(session, { fields, headers: headersOf(fields) }),
        ),
        nextPageToken: page.nextPageToken,
        omitted: page.omittedContent,
      };
    },
  },

  getDraft: {
    endpoints: [GET_DRAFT],
    run: async (session, draftId) => toDraft(session, await readWholeDraft(session, draftId)),
  },
};

function toDraft(session: Session, draft: Whole<HostedDraft>): Draft {
  return { id: draft.fields.id, message: toMessage(session, messageOf(draft)) };
}

export function messageOf({ fields, ...rest }: Whole<HostedDraft>): Whole {
  return { ...rest, fields: { ...fields, id: fields.messageId ?? fields.id } };
}
