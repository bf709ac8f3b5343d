import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { type Filter, toQuery } from "../mailbox/filters.ts";
import type { Mailbox } from "../mailbox/mailbox.ts";
import { GoogleError } from "../net/google-error.ts";
import { failedPrecondition } from "../refusals.ts";
import { type Call, type Method, parseJson, READ_SETTINGS, SETTINGS } from "./method.ts";

const MAX_FILTERS = 1000;
const MAX_FORWARDING_FILTERS = 20;
const MAX_QUERY_LENGTH = 1500;

const Text = v.optional(v.string());
const Flag = v.optional(v.boolean());
const LabelIds = v.optional(v.array(v.string()));
const Criteria = v.object({
  from: Text,
  to: Text,
  subject: Text,
  query: Text,
  negatedQuery: Text,
  hasAttachment: Flag,
  excludeChats: Flag,
  size: v.optional(v.pipe(v.number(), v.integer())),
  sizeComparison: v.optional(v.picklist(["smaller", "larger"])),
});
const Action = v.object({ addLabelIds: LabelIds, removeLabelIds: LabelIds, forward: Text });
const Rule = v.object({ criteria: v.optional(Criteria, {}), action: v.optional(Action, {}) });

export const filterMethods: Method[] = [
  {
    name: "filters.list",
    http: "GET /settings/filters",
    scopes: READ_SETTINGS,
    units: 1,
    returns: "FilterList",
    // With no filters the reply is a 204 with no body.
    run: ({ mailbox: { filters } }) =>
      filters.all.length > 0 ? { filter: filters.all } : undefined,
  },
  {
    name: "filters.get",
    http: "GET /settings/filters/{id}",
    scopes: READ_SETTINGS,
    units: 1,
    returns: "Filter",
    run: ({ mailbox, id }) => mailbox.filters.get(id),
  },
  {
    name: "filters.create",
    http: "POST /settings/filters",
    scopes: SETTINGS,
    refusesFullAccess: true,
    units: 5,
    returns: "Filter",
    run: create,
  },
  {
    name: "filters.delete",
    http: "DELETE /settings/filters/{id}",
    scopes: SETTINGS,
    refusesFullAccess: true,
    units: 5,
    run: ({ mailbox, id }) => mailbox.filters.remove(id),
  },
];

function create({ mailbox, request }: Call): Filter {
  const rule = parseJson(Rule, request.body);
  const criteria = withoutBlanks(rule.criteria);
  const action = withoutBlanks(rule.action);
  const query = toQuery(criteria);
  if (query === "") throw new GoogleError(400, "Filter doesn't have any criteria");
  if (query.length > MAX_QUERY_LENGTH) throw new GoogleError(400, "Filter is too long");
  checkAction(action, mailbox);

  const { filters } = mailbox;
  const isSame = (other: Filter): boolean =>
    isDeepStrictEqual([other.criteria, other.action], [criteria, action]);
  if (filters.all.some(isSame)) throw failedPrecondition("Filter already exists");
  // The cap is reported to arrive as a server error.
  if (filters.all.length >= MAX_FILTERS) throw new GoogleError(500, "Internal error encountered.");
  return filters.add({ criteria, action });
}

function checkAction(action: Filter["action"], { labelList, filters }: Mailbox): void {
  const { addLabelIds = [], removeLabelIds = [], forward } = action;
  if (Object.keys(action).length === 0) {
    throw new GoogleError(400, "Filter doesn't have any actions");
  }
  if (addLabelIds.length + removeLabelIds.length > 0) {
    labelList.checkChange(addLabelIds, removeLabelIds);
  }
  if (addLabelIds.includes("SPAM")) throw new GoogleError(400, "Invalid label SPAM in AddLabelIds");
  if (addLabelIds.filter((id) => labelList.get(id).type === "user").length > 1) {
    throw new GoogleError(400, "Too many user labels in filter");
  }
  if (forward === undefined) return;
  if (!filters.forwardingAddresses.includes(forward)) {
    throw failedPrecondition("Unrecognized forwarding address");
  }
  if (filters.all.filter((other) => other.action.forward).length >= MAX_FORWARDING_FILTERS) {
    throw failedPrecondition("Too many forwarding filters");
  }
}

/** Google's APIs do not tell an empty value from an absent one. */
function withoutBlanks<Fields extends object>(fields: Fields): Partial<Fields> {
  const kept: Partial<Fields> = { ...fields };
  for (const name in kept) {
    const value = kept[name];
    if (!value || (Array.isArray(value) && value.length === 0)) delete kept[name];
  }
  return kept;
}
