import { Failure, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { defineTool } from "../mailbox.ts";
import type { Change } from "../model.ts";
import { Offset, tokenKind } from "../paging/token.ts";

/** Programs store cursors, so these fields and their order are a stored format. */
const Cursor = tokenKind(
  {
    // The last history record that was reported whole, and how many changes after it were too.
    since: v.pipe(v.string(), v.digits()),
    skip: Offset,
  },
  "cursor",
);
type Position = ReturnType<typeof Cursor.read>;

const MAX_PAGES = 20;

export const listChanges = defineTool({
  name: "list_changes",
  title: "List changes",
  description:
    "What arrived, was relabelled or deleted since a cursor. Without one, returns a first cursor. Keep each new cursor; call again while more is true.",
  uses: ["listHistory", "getProfile"],
  input: v.strictObject({ cursor: v.optional(v.string()) }),
  output: v.object({
    changes: v.array(
      v.object({
        type: v.picklist(["added", "deleted", "labelsAdded", "labelsRemoved"]),
        messageId: v.string(),
        threadId: v.string(),
        labels: v.optional(v.array(v.string())),
      }),
    ),
    cursor: v.string(),
    more: v.optional(v.boolean()),
  }),
  async run({ cursor }, { mailbox, pager, fits }) {
    if (!cursor) {
      return {
        changes: [],
        cursor: Cursor.write("changes", { since: (await mailbox.getProfile()).position, skip: 0 }),
      };
    }
    const { since, skip } = Cursor.read("changes", cursor);

    const found: { change: Change; after: Position }[] = [];
    let end: Position = { since, skip: 0 };
    let pageToken: string | undefined;
    let pages = 0;
    do {
      const page = await mailbox.listHistory(since, pageToken);
      if (!page) throw expired();
      for (const { id, changes } of page.records) {
        for (const [index, change] of changes.entries())
          found.push({ change, after: { since: end.since, skip: index + 1 } });
        end = { since: id, skip: 0 };
      }
      pageToken = page.nextPageToken;
      if (!pageToken) end = { since: page.position, skip: 0 };
      pages += 1;
    } while (pageToken && pages < MAX_PAGES && fits(found.slice(skip)));

    const unseen = found.slice(skip);
    const rows = unseen.map(({ change }) => ({ ...change, labels: unlessEmpty(change.labels) }));
    const changes = pager.fitPage(rows);
    const cutAt = changes.length < unseen.length ? unseen[changes.length - 1]?.after : undefined;
    return {
      changes,
      cursor: Cursor.write("changes", cutAt ?? end),
      more: Boolean(cutAt || pageToken) || undefined,
    };
  },
});

function expired(): Failure {
  return new Failure(
    "not_found",
    "The cursor has expired: Gmail keeps about a week of history. To resync, call list_changes without a cursor for a new one, then search_threads with after: the time of your last poll.",
  );
}
