import {
  Failure,
  invalidInput,
  orFailure,
  refuseUnclosed,
  slipsInSearch,
  termsOf,
  withLocalDates,
} from "@triptych-mcp/core/base";
import type { Filter } from "@triptych-mcp/core/google/rest";
import { Catalogue } from "../labels/catalogue.ts";
import type { Label, LabelChange } from "../labels/model.ts";
import type { Mailbox } from "../mailbox.ts";
import { LONGEST_QUERY, mayBeAdded } from "./rules.ts";

/** Past it, Gmail answers with a server error, which would be an unknown outcome. */
const MOST_FILTERS = 1000;

interface NewFilter {
  query: string;
  addLabel?: string;
  createMissing?: boolean;
  skipInbox?: boolean;
  markRead?: boolean;
}

/** Gives the new filter's id. */
export async function addFilter(
  mailbox: Pick<Mailbox, "listLabels" | "createLabel" | "listFilters" | "createFilter">,
  { addLabel, createMissing, skipInbox, markRead, ...given }: NewFilter,
): Promise<string> {
  const query = withLocalDates(given.query.trim());
  if (!/[\p{L}\p{N}\p{So}]/u.test(query) || query.length > LONGEST_QUERY) {
    throw invalidInput("query must say which mail to filter, in at most 1,500 characters.");
  }
  refuseUnclosed(query);
  if (termsOf(query).some(({ operator, isNegated }) => operator === "older_than" && !isNegated)) {
    throw invalidInput(
      "A filter sees mail only as it arrives, so older_than: would never match. For old mail, use modify_labels by query.",
    );
  }
  if (!addLabel && !skipInbox && !markRead) {
    throw invalidInput("Give at least one of addLabel, skipInbox and markRead.");
  }
  const words = addLabel ? [addLabel] : [];
  const [catalogue, filters] = await Promise.all([
    Catalogue.for(mailbox, words),
    mailbox.listFilters(),
  ]);
  const add = words.map((word) =>
    catalogue.resolve(word, "addLabel", { mayCreate: createMissing }),
  );
  if (!add.every(({ id }) => mayBeAdded(id))) {
    throw invalidInput(
      "A filter made here cannot trash mail or mark it as spam. addLabel takes a user label, STARRED, IMPORTANT or a category.",
    );
  }
  // No one sees what a filter matches before it acts, so a slip in its search must be caught here.
  const known = async (): Promise<Label[]> => [...(await mailbox.listLabels()), ...add];
  const slips = await slipsInSearch(query, "all", known);
  if (slips) throw invalidInput(`query has a slip, so no filter was made. ${slips}`);
  const action = (): LabelChange => ({
    addLabelIds: add.map(({ id }) => id),
    removeLabelIds: [...(skipInbox ? ["INBOX"] : []), ...(markRead ? ["UNREAD"] : [])],
  });
  refuseIfNoPlace(filters, query, action());

  const created = await orFailure(
    catalogue.createPlanned(mailbox).then(() => mailbox.createFilter(query, action())),
  );
  if (!(created instanceof Failure)) return created;
  if (catalogue.createdCount === 0) throw created;
  const report = { createdLabels: catalogue.createdCount };
  throw new Failure(created.category, created.message, { ...created.details, report });
}

function refuseIfNoPlace(filters: Filter[], query: string, action: LabelChange): void {
  const effect = ({ addLabelIds, removeLabelIds }: LabelChange): string =>
    JSON.stringify([addLabelIds, removeLabelIds.toSorted()]);
  if (
    filters.some((each) => each.query === query && !each.forward && effect(each) === effect(action))
  ) {
    throw new Failure("conflict", "That filter exists already. See gmail-read's list_filters.");
  }
  if (filters.length >= MOST_FILTERS) {
    throw new Failure("rejected", "Gmail allows 1,000 filters, and they are all used. Delete one.");
  }
}
