import { unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { labelNames, nameLabels } from "../label-names.ts";
import { defineTool } from "../mailbox.ts";
import { PARTIAL_OUTPUT } from "../paging/schemas.ts";

const Names = v.optional(v.array(v.string()));

const NO_FORWARDING =
  "Google's MCP server does not show forwarding, so any of these may also forward mail. The person can check in Gmail's settings.";
const UNKNOWN_PARTS = "It has a condition or an action that only Gmail's settings show.";

export const listFilters = defineTool({
  name: "list_filters",
  title: "List filters",
  description: "List the mail filters, and where any forwards to.",
  uses: ["listFilters", "listLabels"],
  input: v.strictObject({ pageToken: v.optional(v.string()) }),
  output: v.object({
    filters: v.array(
      v.object({
        filterId: v.string(),
        query: v.string(),
        addLabels: Names,
        removeLabels: Names,
        forward: v.optional(v.string()),
        note: v.optional(v.string()),
      }),
    ),
    ...PARTIAL_OUTPUT,
  }),
  narrow: ({ upstream }) =>
    upstream === "hosted"
      ? { description: "List the filters that act on incoming mail. Forwarding cannot be seen." }
      : {},
  async run({ pageToken }, { mailbox, pager }) {
    const pages = pager.open("filters", pageToken);
    const [{ filters, showsForwarding }, labels] = await Promise.all([
      mailbox.listFilters(),
      mailbox.listLabels(),
    ]);
    const names = labelNames(labels);
    // Pages need a stable order, and a filter that forwards should not wait for a later one.
    const rows = filters
      .toSorted((a, b) => Number(!a.forward) - Number(!b.forward) || (a.id < b.id ? -1 : 1))
      .map(({ id, query, addLabelIds, removeLabelIds, forward, hasUnknownParts }) => ({
        filterId: id,
        query,
        addLabels: unlessEmpty(nameLabels(addLabelIds, names)),
        removeLabels: unlessEmpty(nameLabels(removeLabelIds, names)),
        forward,
        note: hasUnknownParts ? UNKNOWN_PARTS : undefined,
      }));
    const { items, nextPageToken } = pages.list(rows);
    return { filters: items, nextPageToken, note: showsForwarding ? undefined : NO_FORWARDING };
  },
});
