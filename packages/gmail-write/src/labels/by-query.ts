import {
  Failure,
  invalidInput,
  namesSpamOrTrash,
  narrowSearch,
  slipsInSearch,
  withLocalDates,
} from "@triptych-mcp/core/base";
import type { ToolContext } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { Catalogue } from "./catalogue.ts";
import { createMarker, deleteMarkers, isExpiredMarker, newMarker } from "./markers.ts";
import type { ItemOutcome, Label } from "./model.ts";
import { threadsWithNewMail } from "./new-mail.ts";
import { changeOf, type GivenLabels, type Relabelling, resolveRelabelling } from "./relabelling.ts";
import { failedCleanly, failureOf, type LabelsReport, report, runSteps } from "./report.ts";
import { type Effect, markerUndoneBy, runUndoStep, undoStepOf } from "./undo.ts";

const MOST_REPORT_CHARS = 4000;
const MOST_UNDO_CHARS = 2500;
/** Each costs 50 units, so this keeps a call well within a minute's quota. */
const MOST_GROUPS = 64;
/** So many more expired markers are deleted than new ones made, until none is left. */
const EXTRA_DELETIONS = 2;

interface Sweep extends GivenLabels {
  query: string;
  maxCount: number;
  createMissing?: boolean;
  asOf?: string;
}

type Context = ToolContext<
  Pick<
    Mailbox,
    "listLabels" | "createLabel" | "deleteLabel" | "findMessages" | "findThreadIds" | "relabel"
  >
>;

/** Changes every message that a search finds, in a way that can be undone exactly. */
export async function relabelByQuery(sweep: Sweep, context: Context): Promise<LabelsReport> {
  const undone = markerUndoneBy(sweep.query, sweep);
  if (undone) return runUndoStep(undone, sweep, context);

  const { mailbox, call, fits } = context;
  const labels = await mailbox.listLabels();
  const catalogue = new Catalogue(labels);
  const wanted = resolveRelabelling(catalogue, sweep, sweep);
  refuseLastingLoss(wanted, sweep.query);
  const query = withLocalDates(sweep.query);
  await refuseSlips(query, [...labels, ...wanted.add]);
  const { ids, holders, ...skipping } = await survey(context, { ...sweep, query }, wanted);
  const effects = effectsOn(ids, wanted, holders);
  const groups = groupByEffects(ids, effects);
  refuseTooManyLabels(effects, groups.length);

  const markers = effects.map(({ marker }) => marker);
  async function* steps(): AsyncIterable<ItemOutcome[]> {
    if (ids.length > 0) await catalogue.createPlanned(mailbox);
    for (const marker of markers) await createMarker(mailbox, marker);
    // A message gets its markers in the request that changes it, so the two never part.
    const marked = groups.map((group) => ({
      ids: group.ids,
      labels: changeOf({ ...wanted, add: [...wanted.add, ...group.markers] }),
    }));
    yield* mailbox.relabel("message", marked);
  }
  const progress = await runSteps(steps(), ids, call);

  const isUntouched = failedCleanly(progress);
  const made = effects.filter(({ marker }) => marker.id);
  const expired = labels.filter(isExpiredMarker).slice(0, markers.length + EXTRA_DELETIONS);
  const spent = isUntouched ? made.map(({ marker }) => marker) : failureOf(progress) ? [] : expired;
  progress.interruption = (await deleteMarkers(mailbox, spent)) ?? progress.interruption;

  return report(progress, {
    ...skipping,
    isBySearch: true,
    createdLabels: catalogue.createdCount,
    undo: isUntouched ? [] : made.map(undoStepOf),
    fits: (result) => fits(result) && JSON.stringify(result).length <= MOST_REPORT_CHARS,
    whenPartial:
      "undo restores whatever was changed, known or not. To finish instead, repeat the call and keep both undo lists.",
  });
}

/** Gmail's API cannot give a star its colour back, and only `move_threads` brings mail out of Trash. */
function refuseLastingLoss({ add, remove }: Relabelling, query: string): void {
  if (add.some(({ id }) => id === "INBOX") && namesSpamOrTrash(query)) {
    throw invalidInput(
      "A change by query cannot bring mail out of Spam or Trash. Use move_threads with to: inbox.",
    );
  }
  if (remove.every(({ id, type }) => id === "INBOX" || id === "UNREAD" || type === "user")) return;
  throw invalidInput(
    "By query, only INBOX, UNREAD and user labels can be removed. For other labels, pass ids.",
  );
}

/** A label that is about to be created counts as known, as in "file all that is not filed yet". */
async function refuseSlips(query: string, labels: Label[]): Promise<void> {
  const slips = await slipsInSearch(query, "widening", async () => labels);
  if (!slips) return;
  throw invalidInput(`query would match mail that is not meant, so nothing was changed. ${slips}`);
}

interface Survey {
  ids: string[];
  /** For each label that exists, the matches that have it now. */
  holders: Map<Label, Set<string>>;
  skipped: number;
  skippedIds: string[];
}

/** Every id is collected before any changes, since a change moves the pages of the search. */
async function survey(
  context: Context,
  { query, maxCount, asOf }: Sweep,
  { add, remove }: Relabelling,
): Promise<Survey> {
  const { mailbox } = context;
  // Drafts take no labels.
  const q = narrowSearch(query, "-in:drafts");
  const matches = await mailbox.findMessages({ q }, maxCount);
  if (matches.length > maxCount) throw tooMany(maxCount);

  const holdersOf = async (label: Label): Promise<[Label, Set<string>]> => {
    // With no limit, since mail that has only just come to match must not push an older id out.
    const found = await mailbox.findMessages({ q, labelIds: [label.id] });
    return [label, new Set(found.map(({ id }) => id))];
  };
  const existing = matches.length > 0 ? [...add, ...remove].filter(({ id }) => id) : [];
  const [holders, withNewMail] = await Promise.all([
    Promise.all(existing.map(holdersOf)),
    threadsWithNewMail(context, asOf),
  ]);
  const skipped = matches.filter(({ threadId }) => withNewMail.has(threadId));
  return {
    ids: matches.filter(({ threadId }) => !withNewMail.has(threadId)).map(({ id }) => id),
    holders: new Map(holders),
    skipped: skipped.length,
    skippedIds: [...new Set(skipped.map(({ threadId }) => threadId))],
  };
}

function tooMany(maxCount: number): Failure {
  if (maxCount === 0) {
    return invalidInput("query needs maxCount. Get both from gmail-read's count_messages.");
  }
  return new Failure(
    "conflict",
    "More than maxCount messages match, so nothing was changed. Count again with count_messages.",
  );
}

/** What each label really changes. Labels that change the same messages share one marker. */
function effectsOn(ids: string[], wanted: Relabelling, holders: Survey["holders"]): Effect[] {
  const effects = new Map<string, Effect>();
  for (const way of ["add", "remove"] as const) {
    for (const label of wanted[way]) {
      const changed = ids.filter(
        (id) => Boolean(holders.get(label)?.has(id)) === (way === "remove"),
      );
      if (changed.length === 0) continue;
      const key = changed.join();
      const effect = effects.get(key) ?? {
        add: [],
        remove: [],
        ids: new Set(changed),
        marker: newMarker(),
      };
      effect[way].push(label);
      effects.set(key, effect);
    }
  }
  return [...effects.values()];
}

function groupByEffects(ids: string[], effects: Effect[]): { ids: string[]; markers: Label[] }[] {
  const groups = new Map<string, { ids: string[]; markers: Label[] }>();
  for (const id of ids) {
    const markers = effects.filter((effect) => effect.ids.has(id)).map(({ marker }) => marker);
    const key = markers.map(({ name }) => name).join();
    const group = groups.get(key) ?? { ids: [], markers };
    group.ids.push(id);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function refuseTooManyLabels(effects: Effect[], groupCount: number): void {
  const undoChars = JSON.stringify(effects.map(undoStepOf)).length;
  if (undoChars <= MOST_UNDO_CHARS && groupCount <= MOST_GROUPS) return;
  throw invalidInput(
    "That is too many labels to undo in one go, so nothing was changed. Change six or fewer at a time.",
  );
}
