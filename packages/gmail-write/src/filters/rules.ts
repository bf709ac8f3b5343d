import type { Filter } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";

/** Gmail's limit. */
export const LONGEST_QUERY = 1500;

/** A filter acts on all future mail, unseen, so it may never send any away or let any expire. */
export function mayBeAdded(labelId: string): boolean {
  return !/^\s*(TRASH|SPAM|INBOX|UNREAD|SENT|DRAFT|CHAT)\s*$/i.test(labelId);
}

const HarmlessAction = v.strictObject({
  addLabelIds: v.pipe(v.array(v.pipe(v.string(), v.check(mayBeAdded))), v.maxLength(1)),
  removeLabelIds: v.array(v.picklist(["INBOX", "UNREAD"])),
});

/** The only body that the HTTP layer lets through. */
export const HarmlessFilter = v.strictObject({
  criteria: v.strictObject({ query: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_QUERY)) }),
  action: HarmlessAction,
});

export function canBeMadeAgain(filter: Filter): boolean {
  const { query, addLabelIds, removeLabelIds, forward, hasUnknownParts } = filter;
  const body = { criteria: { query }, action: { addLabelIds, removeLabelIds } };
  const doesSomething = addLabelIds.length + removeLabelIds.length > 0;
  return doesSomething && !forward && !hasUnknownParts && v.is(HarmlessFilter, body);
}
