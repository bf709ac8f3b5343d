import { defineTool } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Context } from "../mailbox.ts";
import { fitItems, PAGING_ROOM } from "../paging/fit.ts";
import { decodeToken, encodeToken, Offset } from "../paging/token.ts";

export const listLabels = defineTool({
  name: "list_labels",
  title: "List labels",
  description: "List the system and user labels.",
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
  async run({ pageToken }, { mailbox, maxResultChars }: Context) {
    const [start] = pageToken ? decodeToken("labels", pageToken, v.tuple([Offset])) : [0];
    // Gmail's order is not stable, and pages need one that is.
    const all = (await mailbox.listLabels()).toSorted((a, b) =>
      a.labelType + a.name < b.labelType + b.name ? -1 : 1,
    );
    const labels = fitItems(all.slice(start), maxResultChars - PAGING_ROOM);
    const end = start + labels.length;
    return { labels, nextPageToken: end < all.length ? encodeToken("labels", [end]) : undefined };
  },
});
