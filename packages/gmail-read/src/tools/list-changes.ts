import { Failure, unlessEmpty } from "@triptych-mcp/core/base";
import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Change, Context } from "../mailbox.ts";
import { fitItems, jsonSize, PAGING_ROOM } from "../paging/fit.ts";
import { decodeToken, encodeToken, Offset } from "../paging/token.ts";

/** The last history record that was reported whole, and how many changes after it were too. */
const Position = v.tuple([v.pipe(v.string(), v.digits()), Offset]);
type Position = v.InferOutput<typeof Position>;

const MAX_PAGES = 20;

export const listChanges = defineTool({
  name: "list_changes",
  title: "List changes",
  description:
    "What arrived, was relabelled or deleted since a cursor. Without one, returns a first cursor. Keep each new cursor; call again while more is true.",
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
  async run({ cursor }, { mailbox, maxResultChars }: Context) {
    if (!cursor) {
      return {
        changes: [],
        cursor: encodeToken("changes", [(await mailbox.getProfile()).position, 0]),
      };
    }
    const [since, skip] = decodeToken("changes", cursor, Position, "cursor");
    const room = maxResultChars - PAGING_ROOM;

    const found: { change: Change; after: Position }[] = [];
    let end: Position = [since, 0];
    let pageToken: string | undefined;
    let pages = 0;
    do {
      const page = await mailbox.listHistory(since, pageToken);
      if (!page) throw expired();
      for (const { id, changes } of page.records) {
        for (const [index, change] of changes.entries())
          found.push({ change, after: [end[0], index + 1] });
        end = [id, 0];
      }
      pageToken = page.nextPageToken;
      if (!pageToken) end = [page.position, 0];
      pages += 1;
    } while (pageToken && pages < MAX_PAGES && jsonSize(found.slice(skip)) < room);

    const unseen = found.slice(skip);
    const rows = unseen.map(({ change }) => ({ ...change, labels: unlessEmpty(change.labels) }));
    // At least one, or the cursor would never move.
    const changes = rows.slice(0, Math.max(1, fitItems(rows, room).length));
    const cutAt = changes.length < unseen.length ? unseen[changes.length - 1]?.after : undefined;
    return {
      changes,
      cursor: encodeToken("changes", cutAt ?? end),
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
