import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

/** Holds the place of a label's counts while a page is cut, so that only its labels are counted. */
const WIDEST_COUNTS = { threadsTotal: 99_999_999, threadsUnread: 99_999_999 };

export const listLabels = defineTool({
  name: "list_labels",
  title: "List labels",
  description: "List the labels. counts adds total and unread threads.",
  uses: ["listLabels"],
  needs: { counts: ["countThreads"] },
  input: v.strictObject({
    counts: v.optional(v.boolean()),
    pageToken: v.optional(v.string()),
  }),
  output: v.object({
    labels: v.array(
      v.object({
        labelId: v.string(),
        name: v.string(),
        labelType: v.picklist(["SYSTEM", "USER"]),
        threadsTotal: v.optional(v.number()),
        threadsUnread: v.optional(v.number()),
      }),
    ),
    nextPageToken: v.optional(v.string()),
  }),
  async run({ counts, pageToken }, { mailbox, pager }) {
    const pages = pager.open("labels", pageToken);
    // Gmail's order is not stable, and pages need one that is.
    const all = (await mailbox.listLabels()).toSorted((a, b) =>
      a.labelType + a.name < b.labelType + b.name ? -1 : 1,
    );
    const { items, nextPageToken } = pages.list(
      counts ? all.map((label) => ({ ...label, ...WIDEST_COUNTS })) : all,
    );
    if (!counts) return { labels: items, nextPageToken };
    const counted = await mailbox.countThreads(items.map(({ labelId }) => labelId));
    // A label without counts has been deleted meanwhile.
    const labels = items.flatMap((label) => {
      const found = counted.get(label.labelId);
      return found ? { ...label, ...found } : [];
    });
    return { labels, nextPageToken };
  },
});
