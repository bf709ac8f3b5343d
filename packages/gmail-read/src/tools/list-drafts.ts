import { SearchQuery, unlessEmpty, withLocalDates } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import type { Message } from "../model.ts";
import { LISTING_OUTPUT, pageOfListing } from "../paging/listing.ts";
import type { Pager } from "../paging/pager.ts";
import {
  headline,
  RECIPIENTS_OUTPUT,
  recipients,
  snippetText,
  subjectText,
} from "../view/message-view.ts";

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
    drafts: v.array(
      v.object({
        id: v.string(),
        messageId: v.string(),
        threadId: v.string(),
        ...RECIPIENTS_OUTPUT,
        subject: v.optional(v.string()),
        date: v.optional(v.string()),
        snippet: v.optional(v.string()),
        note: v.optional(v.string()),
      }),
    ),
    ...LISTING_OUTPUT,
  }),
  async run({ query, view, ...page }, { mailbox, pager }) {
    const { rows, ...rest } = await pageOfListing(pager, {
      ...page,
      scope: ["drafts", query],
      reader: "get_draft",
      fetch: (from) => mailbox.listDrafts({ ...from, query: query && withLocalDates(query) }),
      toRow: ({ id, message }) => ({
        id,
        messageId: message.id,
        threadId: message.threadId,
        ...firstRecipients(message, pager),
        subject: subjectText(message.subject, pager),
        date: headline(message).date,
        snippet: view === "DRAFT_VIEW_FULL" ? snippetText(message) : undefined,
      }),
    });
    return { drafts: rows, ...rest };
  },
});

/** A row cannot be split over pages, so each of its lists is cut short. */
function firstRecipients(
  message: Message,
  pager: Pager,
): ReturnType<typeof recipients> & { note?: string } {
  const { toRecipients = [], ccRecipients = [], bccRecipients = [] } = recipients(message);
  const all = [toRecipients, ccRecipients, bccRecipients];
  const shown = all.map((list) => pager.fitField(list));
  const [to, cc, bcc] = shown.map(unlessEmpty);
  const leftOut = all.flat().length - shown.flat().length;
  return {
    toRecipients: to,
    ccRecipients: cc,
    bccRecipients: bcc,
    note: leftOut > 0 ? `get_draft has ${leftOut} more recipients.` : undefined,
  };
}
