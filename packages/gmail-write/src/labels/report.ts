import { type Call, Failure, joinNotes, orFailure, unlessEmpty } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { ItemOutcome } from "./model.ts";

const Count = v.optional(v.number());
const Texts = v.optional(v.array(v.string()));

export const Report = v.object({
  status: v.picklist(["applied", "submitted", "partial"]),
  applied: Count,
  submitted: Count,
  notApplied: Count,
  unknown: Count,
  skipped: Count,
  notAppliedIds: Texts,
  unknownIds: Texts,
  skippedIds: Texts,
  failure: v.optional(v.object({ category: v.string(), message: v.string() })),
  note: v.optional(v.string()),
});

const UndoStep = v.object({
  query: v.string(),
  maxCount: v.number(),
  addLabels: Texts,
  removeLabels: v.array(v.string()),
});
export type UndoStep = v.InferOutput<typeof UndoStep>;

export const LabelsReport = v.object({
  ...Report.entries,
  createdLabels: Count,
  undo: v.optional(v.array(UndoStep)),
});
export type LabelsReport = v.InferOutput<typeof LabelsReport>;

/** How many of `skippedIds` are still given when they do not all fit. */
const FEW_IDS = 20;

export const IN_GIVEN_ORDER =
  "Items were taken in the order given. Those not applied can be passed again.";

const AFTER_DENIAL = "Pass those not applied again only if the person asks for it.";

const STILL_DISCARDED =
  "Some are still in Trash or Spam, since adding INBOX does not bring mail out. Use move_threads with to: inbox.";

export interface Progress {
  /** Every id's outcome, in order. Those that were never dispatched have none. */
  outcomes: Map<string, ItemOutcome["outcome"] | undefined>;
  /** A failure that was no item's own, such as that of creating a label. */
  interruption?: Failure;
  someStayDiscarded: boolean;
}

/** Whether an item failed for a reason that the next would meet too. */
export function stopsTheRest({ outcome }: ItemOutcome): boolean {
  return outcome instanceof Failure && outcome.category !== "not_found";
}

/** Takes step after step, until one has a failure that stops the rest. */
export async function runSteps(
  steps: AsyncIterable<ItemOutcome[]>,
  ids: string[],
  call: Call,
): Promise<Progress> {
  const outcomes: Progress["outcomes"] = new Map(ids.map((id) => [id, undefined]));
  let someStayDiscarded = false;
  const run = async (): Promise<undefined> => {
    let done = 0;
    for await (const step of steps) {
      for (const { id, outcome } of step) outcomes.set(id, outcome);
      someStayDiscarded ||= step.some(({ staysDiscarded }) => staysDiscarded);
      done += step.length;
      call.progress(done, ids.length);
      if (step.some(stopsTheRest)) break;
    }
  };
  const interruption = await orFailure(run());
  return { outcomes, interruption, someStayDiscarded };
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

/** The failure that a report names: an unknown outcome if there is one, or else the last. */
export function failureOf({ outcomes, interruption }: Progress): Failure | undefined {
  const failures = [...outcomes.values(), interruption].filter((each) => each instanceof Failure);
  return failures.find(({ outcome }) => outcome === "unknown") ?? failures.at(-1);
}

/** Whether it failed before any item can have changed. */
export function failedCleanly(progress: Progress): boolean {
  const hasChanged = [...progress.outcomes.values()].some((each) => typeof each === "string");
  return !hasChanged && failureOf(progress)?.outcome === "not_applied";
}

interface Circumstances extends Pick<LabelsReport, "skipped" | "createdLabels" | "undo"> {
  fits(report: object): boolean;
  whenPartial: string;
  skippedIds?: string[];
  /** The ids came from Gmail a moment ago. None was skipped as unknown, and the caller knows none. */
  isBySearch?: boolean;
}

/**
 * Says what became of each item. If any outcome is unknown the call is a failure, so that a host
 * blocks its replay, and the failure carries the same account.
 */
export function report(progress: Progress, about: Circumstances): LabelsReport {
  const { skippedIds = [], skipped = skippedIds.length, createdLabels, undo, isBySearch } = about;
  const failure = failureOf(progress);
  if (failure && failedCleanly(progress) && !createdLabels) throw failure;

  const ids = idsByOutcome(progress);
  const submitted = isBySearch ? 0 : ids.submitted.length;
  const applied = ids.applied.length + ids.submitted.length - submitted;
  const notes = [
    failure && (failure.category === "declined" ? AFTER_DENIAL : about.whenPartial),
    !failure && submitted > 0 && "Gmail skips unknown message ids without saying so.",
    progress.someStayDiscarded && STILL_DISCARDED,
    skipped > 0 && "The threads in skippedIds got mail after asOf and were left alone. Read them.",
  ];
  const counts = {
    applied: failure || submitted === 0 ? applied : undefined,
    submitted: submitted || undefined,
    ...(failure && { notApplied: ids.not_applied.length, unknown: ids.unknown.length }),
    skipped: skipped || undefined,
    createdLabels: createdLabels || undefined,
    undo,
    note: joinNotes(notes),
  };
  const lists = {
    notAppliedIds: isBySearch ? undefined : unlessEmpty(ids.not_applied),
    unknownIds: isBySearch ? undefined : unlessEmpty(ids.unknown),
    skippedIds: unlessEmpty(skippedIds),
  };
  const account = about.fits({ status: "submitted", failure, ...counts, ...lists })
    ? { ...counts, ...lists }
    : { ...counts, skippedIds: unlessEmpty(skippedIds.slice(0, FEW_IDS)) };

  if (!failure) return { status: submitted > 0 ? "submitted" : "applied", ...account };
  const { category, message, details } = failure;
  if (failure.outcome === "unknown")
    throw new Failure(category, message, { ...details, report: account });
  return { status: "partial", ...account, failure: { category, message } };
}

type Outcome = "applied" | "submitted" | Failure["outcome"];

function idsByOutcome({ outcomes }: Progress): Record<Outcome, string[]> {
  const ids: Record<Outcome, string[]> = {
    applied: [],
    submitted: [],
    not_applied: [],
    unknown: [],
  };
  for (const [id, outcome = "not_applied"] of outcomes) {
    ids[outcome instanceof Failure ? outcome.outcome : outcome].push(id);
  }
  return ids;
}
