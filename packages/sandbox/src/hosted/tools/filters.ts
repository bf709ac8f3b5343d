import * as v from "valibot";
import { type Criteria, type Filter, toQuery } from "../../mailbox/filters.ts";
import { ToolError } from "../errors.ts";
import { PAGE_INPUT, pageOf } from "../listing.ts";
import { defineTool, Id } from "../tool.ts";

const Text = v.optional(v.string());
const Words = v.optional(v.array(v.string()), []);
const LabelIds = v.optional(v.array(Id), []);
const SIZE_COMPARISONS = { SMALLER: "smaller", LARGER: "larger" } as const;

const CriteriaInput = v.strictObject({
  from: Text,
  to: Text,
  subject: Text,
  hasAttachment: v.optional(v.boolean()),
  size: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  sizeComparison: v.optional(v.picklist(["SMALLER", "LARGER"])),
  query: Text,
  containWords: Words,
  doesNotContainWords: Words,
});

function toCriteria(input: v.InferOutput<typeof CriteriaInput>): Criteria {
  const { query, containWords, doesNotContainWords, sizeComparison, ...rest } = input;
  if (query && containWords.length + doesNotContainWords.length > 0) {
    throw new ToolError('Give either "query" or lists of words.');
  }
  return {
    ...rest,
    query: query || containWords.join(" ") || undefined,
    negatedQuery: doesNotContainWords.join(" OR ") || undefined,
    sizeComparison: sizeComparison && SIZE_COMPARISONS[sizeComparison],
  };
}

/** Google's schema has no field for forwarding, so a filter that forwards does not show it. */
function filterView({ id, criteria, action }: Filter): object {
  const { from, to, subject, hasAttachment, size, sizeComparison, query, negatedQuery } = criteria;
  return {
    id,
    criteria: {
      from,
      to,
      subject,
      hasAttachment,
      size,
      sizeComparison: sizeComparison?.toUpperCase(),
      query,
      containWords: [],
      doesNotContainWords: negatedQuery?.split(" OR ") ?? [],
    },
    action: { addLabelIds: action.addLabelIds ?? [], removeLabelIds: action.removeLabelIds ?? [] },
  };
}

const listFilters = defineTool({
  name: "list_filters",
  cost: 1,
  scopes: ["readonly", "settings.basic"],
  readOnly: true,
  input: PAGE_INPUT,
  run(paging, { mailbox }) {
    // Pages run from the highest position down, and an id is a filter's only lasting mark.
    const filters = mailbox.filters.all
      .map((filter) => ({ ...filter, position: filter.id }))
      .sort((a, b) => (a.position < b.position ? 1 : -1));
    const { page, nextPageToken } = pageOf(filters, paging);
    return { filters: page.map(filterView), nextPageToken };
  },
});

const createFilter = defineTool({
  name: "create_filter",
  cost: 5,
  scopes: ["settings.basic"],
  onlyScopes: true,
  input: {
    criteria: CriteriaInput,
    action: v.strictObject({ addLabelIds: LabelIds, removeLabelIds: LabelIds }),
  },
  run({ criteria: given, action }, call) {
    const criteria = toCriteria(given);
    const query = toQuery(criteria);
    if (query === "") throw new ToolError("A filter needs at least one criterion.");
    call.mailbox.labelList.checkChange(action.addLabelIds, action.removeLabelIds);
    call.requireApproval("filter", { action: `create a filter for ${query}.` });
    return filterView(call.mailbox.filters.add({ criteria, action }));
  },
});

export const FILTER_TOOLS = [listFilters, createFilter];
