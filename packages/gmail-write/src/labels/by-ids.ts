import { invalidInput } from "@triptych-mcp/core/base";
import type { ToolContext } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import type { Services } from "../settings.ts";
import { Catalogue } from "./catalogue.ts";
import type { Group, ItemOutcome, Target } from "./model.ts";
import { threadsWithNewMail } from "./new-mail.ts";
import {
  changeOf,
  combine,
  type GivenLabels,
  type Relabelling,
  resolveRelabelling,
  wordsOf,
} from "./relabelling.ts";
import { IN_GIVEN_ORDER, type LabelsReport, report, runSteps } from "./report.ts";
import { MOST_CHANGED_THREADS, MOST_OVER_HOSTED } from "./schemas.ts";

export interface GivenChange extends GivenLabels {
  ids: string[];
  /** Where it stood in the call, such as `changes[2].`. */
  prefix?: string;
}

type Context = ToolContext<
  Pick<Mailbox, "listLabels" | "createLabel" | "findThreadIds" | "relabel">
>;

/** Checks the changes as a whole, then gives each item all that they ask of it in one request. */
export async function relabelByIds(
  target: Target,
  changes: GivenChange[],
  { createMissing, asOf }: { createMissing?: boolean; asOf?: string },
  context: Context & Pick<Services, "isHosted">,
): Promise<LabelsReport> {
  const { mailbox, call, fits, isHosted } = context;
  const most = isHosted ? MOST_OVER_HOSTED : MOST_CHANGED_THREADS;
  if (target === "thread" && new Set(changes.flatMap(({ ids }) => ids)).size > most) {
    throw invalidInput(`changes must name at most ${most} threads in all. Split the call.`);
  }
  const catalogue = await Catalogue.for(mailbox, changes.flatMap(wordsOf));
  const wanted = new Map<string, Relabelling>();
  for (const { ids, prefix, ...given } of changes) {
    const relabelling = resolveRelabelling(catalogue, given, { createMissing, prefix });
    for (const id of new Set(ids)) {
      const earlier = wanted.get(id);
      wanted.set(id, earlier ? combine([earlier, relabelling]) : relabelling);
    }
  }

  // A change to named messages cannot touch a newer one.
  const withNewMail = await threadsWithNewMail(context, target === "thread" ? asOf : undefined);
  const skippedIds = [...wanted.keys()].filter((id) => withNewMail.has(id));
  for (const id of skippedIds) wanted.delete(id);

  async function* steps(): AsyncIterable<ItemOutcome[]> {
    if (wanted.size > 0) await catalogue.createPlanned(mailbox);
    yield* mailbox.relabel(target, inGroups(wanted));
  }
  const progress = await runSteps(steps(), [...wanted.keys()], call);
  const createdLabels = catalogue.createdCount;
  return report(progress, { fits, skippedIds, createdLabels, whenPartial: IN_GIVEN_ORDER });
}

/** Neighbours that get the same change go together, so the order is kept. */
function inGroups(wanted: Map<string, Relabelling>): Group[] {
  const groups: Group[] = [];
  let last: Relabelling | undefined;
  for (const [id, relabelling] of wanted) {
    if (relabelling === last) groups.at(-1)?.ids.push(id);
    else groups.push({ ids: [id], labels: changeOf(relabelling) });
    last = relabelling;
  }
  return groups;
}
