import * as v from "valibot";
import { restEndpoint } from "../endpoint.ts";
import { read } from "../read.ts";
import type { Session } from "../session.ts";
import { GoogleId, listOrEmpty } from "../shapes.ts";

export const FILTERS_LIST = restEndpoint("filters.list", "GET", "/settings/filters", {
  units: 1,
  scopes: ["readonly"],
});

export interface Filter {
  id: string;
  /** All of its conditions, as one Gmail search. */
  query: string;
  addLabelIds: string[];
  removeLabelIds: string[];
  forward?: string;
  /** Gmail has come up with a condition or an action that is not shown here. */
  hasUnknownParts: boolean;
}

const Text = v.optional(v.string());
const Switch = v.optional(v.boolean());
const Criteria = v.looseObject({
  from: Text,
  to: Text,
  subject: Text,
  query: Text,
  negatedQuery: Text,
  hasAttachment: Switch,
  excludeChats: Switch,
  size: v.optional(v.number()),
  sizeComparison: Text,
});
const Action = v.looseObject({
  addLabelIds: listOrEmpty(v.string()),
  removeLabelIds: listOrEmpty(v.string()),
  forward: Text,
});
const Filters = v.object({
  filter: listOrEmpty(
    v.object({ id: GoogleId, criteria: v.optional(Criteria, {}), action: v.optional(Action, {}) }),
  ),
});

export async function readFilters(session: Session): Promise<Filter[]> {
  const listed = await read(session, { endpoint: FILTERS_LIST, reply: Filters });
  return listed.filter.map(({ id, criteria, action }) => ({
    id,
    query: filterQuery(criteria),
    addLabelIds: action.addLabelIds,
    removeLabelIds: action.removeLabelIds,
    forward: action.forward,
    hasUnknownParts:
      Object.keys(criteria).some((key) => !(key in Criteria.entries)) ||
      Object.keys(action).some((key) => !(key in Action.entries)),
  }));
}

/** All of a filter's conditions, as one Gmail search. */
export function filterQuery(criteria: v.InferOutput<typeof Criteria>): string {
  const { from, to, subject, query, negatedQuery, size, sizeComparison } = criteria;
  const others = [
    from && `from:(${from})`,
    to && `to:(${to})`,
    subject && `subject:(${subject})`,
    negatedQuery && `-(${negatedQuery})`,
    criteria.hasAttachment && "has:attachment",
    criteria.excludeChats && "-in:chats",
    size && `${sizeComparison === "smaller" ? "smaller" : "larger"}:${size}`,
  ].filter(Boolean);
  if (others.length === 0) return query ?? "";
  return [...others, ...(query ? [`(${query})`] : [])].join(" ");
}
