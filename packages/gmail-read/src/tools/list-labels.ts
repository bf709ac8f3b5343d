import * as v from "valibot";
import { defineTool } from "../mailbox.ts";

export const listLabels = defineTool({
  name: "list_labels",
  title: "List labels",
  description: "List the system and user labels.",
  uses: ["listLabels"],
  input: v.strictObject({ pageToken: v.optional(v.string()) }),
  output: v.object({
    labels: v.array(
      v.object({
        labelId: v.string(),
        name: v.string(),
        labelType: v.picklist(["SYSTEM", "USER"]),
      }),
    ),
    nextPageToken: v.optional(v.string()),
  }),
  async run({ pageToken }, { mailbox, pager }) {
    const pages = pager.open("labels", pageToken);
    // Gmail's order is not stable, and pages need one that is.
    const all = (await mailbox.listLabels()).toSorted((a, b) =>
      a.labelType + a.name < b.labelType + b.name ? -1 : 1,
    );
    const { items, nextPageToken } = pages.list(all);
    return { labels: items, nextPageToken };
  },
});
