import { Failure } from "@triptych-mcp/core/base";
import {
  Identified,
  listOrEmpty,
  read,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import {
  ATTACHMENTS_GET,
  BATCH_OF_READS,
  DRAFTS_GET,
  GmailDraft,
} from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import type { Draft, Page, Search, Unread } from "../model.ts";
import { toMessage } from "./message.ts";
import { itemRequest, pageQuery, readEach } from "./requests.ts";

const DRAFTS_LIST = restEndpoint("drafts.list", "GET", "/drafts", {
  units: 5,
  scopes: ["readonly", "compose"],
});

const DraftList = v.object({
  drafts: listOrEmpty(v.fallback(v.optional(Identified), undefined)),
  nextPageToken: v.optional(v.string()),
});

export const drafts = {
  listDrafts: {
    endpoints: [DRAFTS_LIST, DRAFTS_GET, BATCH_OF_READS],
    async run(session: Session, wanted: Search): Promise<Page<Draft>> {
      const listed = await read(session, {
        endpoint: DRAFTS_LIST,
        query: { q: wanted.query, ...pageQuery(wanted), fields: "drafts/id,nextPageToken" },
        reply: DraftList,
      });
      const items = await readEach(
        session,
        listed.drafts.filter((row) => row !== undefined),
        (id) => itemRequest(DRAFTS_GET, GmailDraft, id, "headers"),
        (id, { message }) => ({ id, message: toMessage(session, message) }),
      );
      for (const [index, row] of listed.drafts.entries()) {
        if (!row) items.splice(index, 0, unusableRow(index));
      }
      return { items, nextPageToken: listed.nextPageToken };
    },
  },

  getDraft: {
    endpoints: [DRAFTS_GET, ATTACHMENTS_GET],
    async run(session: Session, draftId: string): Promise<Draft> {
      const { id, message } = await read(
        session,
        itemRequest(DRAFTS_GET, GmailDraft, draftId, "full"),
      );
      return { id, message: toMessage(session, message) };
    },
  },
};

/** It counts as a draft that is gone, since that never fails the rest of its page. */
function unusableRow(index: number): Unread {
  const failure = new Failure("not_found", "Gmail lists a draft by an id that cannot be used.");
  return { id: `row-${index + 1}`, failure };
}
