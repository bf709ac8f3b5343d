import { described, SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import { LISTING_OUTPUT } from "../paging/schemas.ts";
import { ThreadRow } from "../searching/schemas.ts";

const SHOWS = {
  THREAD_VIEW_MINIMAL: "newest",
  THREAD_VIEW_METADATA_ONLY: "newest",
  THREAD_VIEW_SUMMARY: "newestMatch",
  THREAD_VIEW_IDS_ONLY: "none",
} as const;

const OVER_HOSTED = {
  description:
    "Find conversations, newest first. A row shows its newest message and that message's labels; get_thread reads it all. Spam is never found. For more rows, repeat the call with nextPageToken as pageToken.",
  notes: {
    pageSize: "Default 10, at most 50.",
    includeTrash: "Also search Trash.",
    view: "Default THREAD_VIEW_MINIMAL, which THREAD_VIEW_SUMMARY equals here.",
  },
};

export const searchThreads = defineTool({
  name: "search_threads",
  title: "Search mail",
  description:
    "Find conversations, newest first. A row shows its newest message; get_thread reads it all. For more, pass nextPageToken as pageToken.",
  uses: ["searchThreads", "listLabels"],
  usesIfServed: ["ownAddresses"],
  needs: { waitingOn: ["ownAddresses"] },
  input: v.strictObject({
    query: v.optional(
      described(
        SearchQuery,
        'Gmail search: from: to: subject: label: in:inbox is:unread has:attachment filename: newer_than:2d "a phrase" OR -not. after:2026/12/01 before: (local midnight).',
      ),
    ),
    pageSize: v.optional(described(v.pipe(v.number(), v.integer()), "Default 10, at most 100.")),
    pageToken: v.optional(v.string()),
    includeTrash: v.optional(described(v.boolean(), "Also search Trash and Spam.")),
    waitingOn: v.optional(
      described(
        v.picklist(["any", "me", "them"]),
        "Of the pageSize checked (use 50), keep those where I owe an answer, or they do.",
      ),
    ),
    view: v.optional(
      described(
        v.picklist([
          "THREAD_VIEW_MINIMAL",
          "THREAD_VIEW_METADATA_ONLY",
          "THREAD_VIEW_SUMMARY",
          "THREAD_VIEW_IDS_ONLY",
        ]),
        "Default MINIMAL. SUMMARY shows the newest match, at half the quota.",
      ),
    ),
  }),
  output: v.object({
    account: v.optional(v.string()),
    asOf: v.optional(v.string()),
    threads: v.array(ThreadRow),
    ...LISTING_OUTPUT,
  }),
  narrow: ({ upstream }) => (upstream === "hosted" ? OVER_HOSTED : {}),
  async run({ view = "THREAD_VIEW_MINIMAL", waitingOn, ...search }, { mailbox, pager }) {
    const { findThreads } = await import("../searching/find-threads.ts");
    return findThreads(mailbox, pager, {
      ...search,
      show: SHOWS[view],
      withWords: view !== "THREAD_VIEW_METADATA_ONLY",
      waitingOn: waitingOn === "any" ? undefined : waitingOn,
    });
  },
});
