import { described, SearchQuery, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { LISTING_OUTPUT, pageOfListing } from "../paging/listing.ts";
import { HEADLINE_OUTPUT, headline, snippetText, subjectText } from "../view/message-view.ts";

const SHOWS = {
  THREAD_VIEW_MINIMAL: "newest",
  THREAD_VIEW_METADATA_ONLY: "newest",
  THREAD_VIEW_SUMMARY: "newestMatch",
  THREAD_VIEW_IDS_ONLY: "none",
} as const;

export const searchThreads = defineTool({
  name: "search_threads",
  title: "Search mail",
  description:
    "Find conversations, newest first. A row shows its newest message; get_thread reads it all. For more rows, repeat the call with nextPageToken as pageToken.",
  uses: ["searchThreads"],
  input: v.strictObject({
    query: v.optional(
      described(
        SearchQuery,
        'Gmail search: from: to: subject: label: in:inbox is:unread has:attachment filename: newer_than:2d "a phrase" OR -not. after: and before: read a date (2026/12/01) as Pacific time; for other zones give epoch seconds.',
      ),
    ),
    pageSize: v.optional(described(v.pipe(v.number(), v.integer()), "Default 10, at most 100.")),
    pageToken: v.optional(v.string()),
    includeTrash: v.optional(described(v.boolean(), "Also search Trash and Spam.")),
    view: v.optional(
      described(
        v.picklist([
          "THREAD_VIEW_MINIMAL",
          "THREAD_VIEW_METADATA_ONLY",
          "THREAD_VIEW_SUMMARY",
          "THREAD_VIEW_IDS_ONLY",
        ]),
        "Default THREAD_VIEW_MINIMAL. THREAD_VIEW_SUMMARY shows the newest match, at half the quota.",
      ),
    ),
  }),
  output: v.object({
    threads: v.array(
      v.object({
        id: v.string(),
        subject: v.optional(v.string()),
        ...HEADLINE_OUTPUT,
        snippet: v.optional(v.string()),
        messageCount: v.optional(v.number()),
        labels: v.optional(v.array(v.string())),
        unread: v.optional(v.boolean()),
      }),
    ),
    ...LISTING_OUTPUT,
  }),
  async run(
    { query, includeTrash = false, view = "THREAD_VIEW_MINIMAL", ...page },
    { mailbox, pager },
  ) {
    const withWords = view !== "THREAD_VIEW_METADATA_ONLY";
    const { rows, ...rest } = await pageOfListing(pager, {
      ...page,
      scope: ["threads", query, includeTrash],
      view,
      reader: "get_thread",
      fetch: (from) => mailbox.searchThreads({ ...from, query, includeTrash, show: SHOWS[view] }),
      toRow: ({ id, subject, newest, messageCount, labels }) => {
        if (!newest || view === "THREAD_VIEW_IDS_ONLY") return { id };
        return {
          id,
          ...headline(newest),
          ...(withWords && {
            subject: subjectText(subject, pager),
            snippet: snippetText(newest),
          }),
          messageCount,
          labels: unlessEmpty(labels),
          unread: labels?.includes("UNREAD"),
        };
      },
    });
    return { threads: rows, ...rest };
  },
});
