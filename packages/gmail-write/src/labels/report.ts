import { type Call, Failure, orFailure, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { ItemOutcome } from "./model.ts";

const Count = v.optional(v.number());
const Ids = v.optional(v.array(v.string()));

export const Report = v.object({
  status: v.picklist(["applied", "submitted", "partial"]),
  applied: Count,
  submitted: Count,
  notApplied: Count,
  unknown: Count,
  notAppliedIds: Ids,
  unknownIds: Ids,
  failure: v.optional(v.object({ category: v.string(), message: v.string() })),
  note: v.optional(v.string()),
});
type Report = v.InferOutput<typeof Report>;

/** Every id's outcome, in order. Those that were never dispatched have none. */
type Outcomes = Map<string, ItemOutcome["outcome"] | undefined>;

/** Takes step after step until one fails for a reason that the next would meet too. */
export async function runSteps(
  steps: AsyncIterable<ItemOutcome[]>,
  ids: string[],
  call: Call,
): Promise<Outcomes> {
  const outcomes: Outcomes = new Map(ids.map((id) => [id, undefined]));
  let done = 0;
  for await (const step of steps) {
    for (const { id, outcome } of step) outcomes.set(id, outcome);
    done += step.length;
    call.progress(done, ids.length);
    const stops = ({ outcome }: ItemOutcome): boolean =>
      outcome instanceof Failure && outcome.category !== "not_found";
    if (step.some(stops)) break;
  }
  return outcomes;
}

/** The outcome of one dispatch that covers these ids alike. */
export async function outcomeOfAll(
  ids: string[],
  dispatch: Promise<unknown>,
  success: "applied" | "submitted",
): Promise<ItemOutcome[]> {
  const result = await orFailure(dispatch);
  return ids.map((id) => ({ id, outcome: result instanceof Failure ? result : success }));
}

/**
 * Says what became of each item. If any outcome is unknown the call is a failure, so that a host
 * blocks its replay, and the failure carries the same account.
 */
export function report(
  outcomes: Outcomes,
  about: { mayListIds(report: object): boolean; whenPartial: string },
): Report {
  const idsWhere = (test: (outcome: ItemOutcome["outcome"] | undefined) => boolean): string[] =>
    [...outcomes].flatMap(([id, outcome]) => (test(outcome) ? id : []));
  const applied = idsWhere((outcome) => outcome === "applied").length;
  const submitted = idsWhere((outcome) => outcome === "submitted").length;
  const failures = [...outcomes.values()].filter((outcome) => outcome instanceof Failure);
  const failure = failures.find(({ outcome }) => outcome === "unknown") ?? failures.at(-1);
  if (!failure) {
    if (submitted === 0) return { status: "applied", applied };
    return {
      status: "submitted",
      submitted,
      note: "Gmail skips unknown message ids without saying so.",
    };
  }
  if (applied + submitted === 0 && failure.outcome === "not_applied") throw failure;

  const unknownIds = idsWhere(
    (outcome) => outcome instanceof Failure && outcome.outcome === "unknown",
  );
  const notAppliedIds = idsWhere(
    (outcome) => !outcome || (outcome instanceof Failure && outcome.outcome === "not_applied"),
  );
  const lists = { notAppliedIds: unlessEmpty(notAppliedIds), unknownIds: unlessEmpty(unknownIds) };
  const counts = {
    applied,
    submitted: submitted || undefined,
    notApplied: notAppliedIds.length,
    unknown: unknownIds.length,
    note: about.whenPartial,
  };
  const account = about.mayListIds({ ...failure.toJSON(), ...counts, ...lists })
    ? { ...counts, ...lists }
    : counts;
  const { category, message, details } = failure;
  if (failure.outcome === "unknown")
    throw new Failure(category, message, { ...details, report: account });
  return { status: "partial", ...account, failure: { category, message } };
}
