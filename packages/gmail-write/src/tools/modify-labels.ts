import { described, GmailId, invalidInput, listOf, SearchQuery } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { LabelsReport } from "../labels/report.ts";
import { AsOf, LabelNameOrId, MOST_CHANGED_THREADS, MOST_OVER_HOSTED } from "../labels/schemas.ts";
import { defineTool } from "../mailbox.ts";

const Labels = v.optional(listOf(LabelNameOrId, 100));
const LABELS = { addLabels: Labels, removeLabels: Labels };

const HOW = "Archive: remove INBOX. Mark read: remove UNREAD. Star: add STARRED.";

const inAll = (most: number): string => `Different changes at once, ${most} threads in all.`;

export const modifyLabels = defineTool({
  name: "modify_labels",
  title: "Label, archive or mark read",
  description: `Add or remove labels, by name or id, on one of threadIds, messageIds, changes or query. ${HOW} Pass the search's asOf.`,
  destructive: true,
  uses: ["listLabels", "relabel"],
  needs: {
    createMissing: ["createLabel"],
    asOf: ["findThreadIds"],
    query: ["findMessages", "createLabel", "deleteLabel"],
    maxCount: ["findMessages"],
  },
  input: v.strictObject({
    ...LABELS,
    threadIds: v.optional(listOf(GmailId, 100)),
    messageIds: v.optional(listOf(GmailId, 1000)),
    changes: v.optional(
      described(
        listOf(v.strictObject({ threadIds: v.array(GmailId), ...LABELS }), MOST_CHANGED_THREADS),
        inAll(MOST_CHANGED_THREADS),
      ),
    ),
    query: v.optional(
      described(
        SearchQuery,
        "From count_messages. Removes only INBOX, UNREAD or user labels. Returns undo: calls of this tool that reverse it.",
      ),
    ),
    maxCount: v.optional(
      described(
        v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000)),
        "With query: if more match, nothing changes.",
      ),
    ),
    createMissing: v.optional(described(v.boolean(), "Create labels that do not exist.")),
    asOf: v.optional(AsOf),
  }),
  output: LabelsReport,
  narrow: ({ upstream }) =>
    upstream === "hosted"
      ? {
          description: `Add or remove labels, by name or id, on one of threadIds, messageIds or changes. ${HOW} Pass the search's asOf.`,
          most: {
            threadIds: MOST_OVER_HOSTED,
            messageIds: MOST_OVER_HOSTED,
            changes: MOST_OVER_HOSTED,
          },
          notes: { changes: inAll(MOST_OVER_HOSTED) },
        }
      : {},
  async run(input, context) {
    const { addLabels, removeLabels, threadIds, messageIds, maxCount = 0 } = input;
    // A blank search would match the whole mailbox.
    const query = input.query?.trim();
    const changes = (input.changes ?? [])
      .map(({ threadIds: ids, ...labels }, index) => ({
        ...labels,
        ids,
        prefix: `changes[${index}].`,
      }))
      .filter(({ ids }) => ids.length > 0);
    if ([threadIds, messageIds, changes.length, query].filter(Boolean).length !== 1) {
      throw invalidInput("Say what to change in exactly one way, such as threadIds or messageIds.");
    }
    if (changes.length > 0 && (addLabels || removeLabels)) {
      throw invalidInput("With changes, put addLabels and removeLabels inside each change.");
    }

    if (query) {
      const { relabelByQuery } = await import("../labels/by-query.ts");
      return relabelByQuery({ ...input, query, maxCount }, context);
    }
    const { relabelByIds } = await import("../labels/by-ids.ts");
    const ids = threadIds ?? messageIds;
    const given = ids ? [{ ids, addLabels, removeLabels }] : changes;
    return relabelByIds(messageIds ? "message" : "thread", given, input, context);
  },
});
