import { Failure, UNDO_MARKER, unlessEmpty } from "@triptych-mcp/core/base";
import type { ToolContext } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { Catalogue } from "./catalogue.ts";
import { deleteMarkers } from "./markers.ts";
import type { Label } from "./model.ts";
import { changeOf, type GivenLabels, type Relabelling, resolveRelabelling } from "./relabelling.ts";
import { failureOf, type LabelsReport, report, runSteps, type UndoStep } from "./report.ts";

const LONGEST_NAME_SHOWN = 60;
const IF_LABEL_IS_GONE =
  "Run this step of undo again with the label's new name, or without the label if it was deleted.";

/** The part of a change that took effect on just these messages, and the label that marks them. */
export interface Effect extends Relabelling {
  ids: Set<string>;
  marker: Label;
}

export function undoStepOf({ add, remove, ids, marker }: Effect): UndoStep {
  return {
    query: `label:${marker.name}`,
    maxCount: ids.size,
    addLabels: unlessEmpty(remove.map(spell)),
    removeLabels: [...add, marker].map(spell),
  };
}

/** A name tells the approver more than an id. But a failure carries `undo` too, and holds no address. */
function spell({ id, name }: Label): string {
  return id && (name.length > LONGEST_NAME_SHOWN || name.includes("@")) ? id : name;
}

/** The marker's name, if these arguments are a step of an undo. */
export function markerUndoneBy(query: string, { removeLabels }: GivenLabels): string | undefined {
  return removeLabels?.find((name) => UNDO_MARKER.test(name) && query === `label:${name}`);
}

/** A message loses its marker in the request that restores it, so a step can safely be run again. */
export async function runUndoStep(
  markerName: string,
  { maxCount, ...given }: GivenLabels & { maxCount: number },
  {
    mailbox,
    call,
    fits,
  }: ToolContext<Pick<Mailbox, "listLabels" | "findMessages" | "relabel" | "deleteLabel">>,
): Promise<LabelsReport> {
  const labels = await mailbox.listLabels();
  const marker = labels.find(({ name }) => name === markerName);
  if (!marker) {
    const note =
      "Nothing was changed: this step has been run already, or its marker label is gone.";
    return { status: "applied", applied: 0, note };
  }
  const change = changeOf(resolveRelabelling(new Catalogue(labels, IF_LABEL_IS_GONE), given, {}));
  const marked = async (includeSpamTrash: boolean): Promise<string[]> => {
    const found = await mailbox.findMessages({ labelIds: [marker.id], includeSpamTrash }, maxCount);
    return found.map(({ id }) => id);
  };
  const [all, kept] = await Promise.all([marked(true), marked(false)]);
  if (all.length > maxCount) {
    throw new Failure(
      "conflict",
      "More than maxCount messages have the marker label, so nothing was changed. Pass the step as undo gave it.",
    );
  }

  // Mail that has been thrown away since gets its other labels back, but stays where it is.
  const isKept = new Set(kept);
  const addLabelIds = change.addLabelIds.filter((id) => id !== "INBOX");
  const groups = [
    { ids: all.filter((id) => isKept.has(id)), labels: change },
    { ids: all.filter((id) => !isKept.has(id)), labels: { ...change, addLabelIds } },
  ];
  const progress = await runSteps(mailbox.relabel("message", groups), all, call);
  if (!failureOf(progress)) progress.interruption = await deleteMarkers(mailbox, [marker]);
  return report(progress, {
    fits,
    isBySearch: true,
    whenPartial: "This step of undo can safely be run again. It changes only what is left.",
  });
}
