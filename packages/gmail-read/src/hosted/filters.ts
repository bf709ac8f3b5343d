import { GoogleId, listOrEmpty } from "@triptych-mcp/core/google";
import { Count, callHosted, hostedEndpoint } from "@triptych-mcp/core/google/hosted";
import { type Filter, filterQuery } from "@triptych-mcp/core/google/rest";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import { pageArguments } from "./requests.ts";

const LIST_FILTERS = hostedEndpoint("list_filters", "reads", {
  units: 1,
  scopes: ["readonly"],
  argumentKeys: ["pageSize", "pageToken"],
});

const Text = v.optional(v.string());
const Texts = listOrEmpty(v.string());
const Criteria = v.looseObject({
  from: Text,
  to: Text,
  subject: Text,
  hasAttachment: v.optional(v.boolean()),
  size: v.optional(Count),
  sizeComparison: Text,
  query: Text,
  containWords: Texts,
  doesNotContainWords: Texts,
});
const Action = v.looseObject({ addLabelIds: Texts, removeLabelIds: Texts });
const HostedFilter = v.object({
  id: GoogleId,
  criteria: v.optional(Criteria, {}),
  action: v.optional(Action, {}),
});
const Filters = v.object({ filters: listOrEmpty(HostedFilter), nextPageToken: Text });

export const filters: OperationsFor<Mailbox> = {
  listFilters: {
    endpoints: [LIST_FILTERS],
    async run(session) {
      const all: Filter[] = [];
      let pageToken: string | undefined;
      do {
        const args = pageArguments({ pageSize: Number.POSITIVE_INFINITY, pageToken });
        const page = await callHosted(session, LIST_FILTERS, args, Filters);
        all.push(...page.filters.map(toFilter));
        pageToken = page.nextPageToken;
      } while (pageToken);
      return { filters: all, showsForwarding: false };
    },
  },
};

function toFilter({ id, criteria, action }: v.InferOutput<typeof HostedFilter>): Filter {
  const { from, to, subject, hasAttachment, size, sizeComparison } = criteria;
  return {
    id,
    query: filterQuery({
      from,
      to,
      subject,
      hasAttachment,
      size,
      sizeComparison: sizeComparison?.toLowerCase(),
      query: [criteria.query ?? [], criteria.containWords].flat().join(" "),
      negatedQuery: criteria.doesNotContainWords.join(" OR "),
    }),
    addLabelIds: action.addLabelIds,
    removeLabelIds: action.removeLabelIds,
    hasUnknownParts:
      Object.keys(criteria).some((key) => !(key in Criteria.entries)) ||
      Object.keys(action).some((key) => !(key in Action.entries)),
  };
}
