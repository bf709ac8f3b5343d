import { SearchQuery, withLocalDates } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { LISTING_OUTPUT } from "../paging/schemas.ts";
import { DraftRow } from "../searching/schemas.ts";

export const listDrafts = defineTool({
  name: "list_drafts",
  title: "List drafts",
  description: "List drafts with recipients and subject. DRAFT_VIEW_FULL adds snippets.",
  uses: ["listDrafts"],
  input: v.strictObject({
    query: v.optional(SearchQuery),
    pageSize: v.optional(v.pipe(v.number(), v.integer())),
    pageToken: v.optional(v.string()),
    view: v.optional(v.picklist(["DRAFT_VIEW_METADATA_ONLY", "DRAFT_VIEW_FULL"])),
  }),
  output: v.object({
    drafts: v.array(DraftRow),
    ...LISTING_OUTPUT,
  }),
  async run({ query, view, ...page }, { mailbox, pager }) {
    const { pageOfListing } = await import("../paging/listing.ts");
    const { draftRow } = await import("../searching/draft-row.ts");
    const { rows, ...rest } = await pageOfListing(pager, {
      ...page,
      scope: ["drafts", query],
      reader: "get_draft",
      fetch: (from) => mailbox.listDrafts({ ...from, query: query && withLocalDates(query) }),
      toRow: (draft) => draftRow(draft, view === "DRAFT_VIEW_FULL", pager),
    });
    return { drafts: rows, ...rest };
  },
});
