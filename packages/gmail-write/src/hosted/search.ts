import { Failure } from "@triptych-mcp/core/base";
import { GoogleId, listOrEmpty } from "@triptych-mcp/core/google";
import { callHosted, Omitted, SEARCH_THREADS } from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";

/** Each costs 700 of a minute's 15,000 units. */
const MOST_PAGES = 5;

const Page = v.object({
  threads: listOrEmpty(v.object({ id: GoogleId })),
  nextPageToken: v.optional(v.string()),
  omittedContent: Omitted,
});

export const search: OperationsFor<Mailbox> = {
  findThreadIds: {
    endpoints: [SEARCH_THREADS],
    async run(session, query) {
      // A list of ids shows no mail, so it is reported to need no approval.
      const args = { query, view: "THREAD_VIEW_IDS_ONLY", pageSize: 50, includeTrash: true };
      const ids: string[] = [];
      let pageToken: string | undefined;
      for (let pages = 0; pages < MOST_PAGES; pages += 1) {
        const page = await callHosted(session, SEARCH_THREADS, { ...args, pageToken }, Page);
        if (page.omittedContent.some(({ reason }) => reason === "DATA_PROTECTION_POLICY")) {
          throw new Failure(
            "policy_refused",
            "Google hides some new mail from a client that cannot ask the person, so asOf cannot be checked and nothing was changed. Use a client that supports MCP elicitation.",
          );
        }
        ids.push(...page.threads.map(({ id }) => id));
        pageToken = page.nextPageToken;
        if (!pageToken) return ids;
      }
      return undefined;
    },
  },
};
