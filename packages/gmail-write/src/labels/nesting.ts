import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Mailbox } from "../mailbox.ts";
import type { Label, LabelSettings } from "./model.ts";
import { LabelName } from "./schemas.ts";

// To Gmail's API a nested label is only a name with a / in it. It makes no parent and moves no child.

const SHOWN = { labelListVisibility: "labelShow", messageListVisibility: "show" } as const;

/** The names above this one that are no label yet, outermost first. */
export function missingParents(labels: Label[], name: string): string[] {
  return [...name.matchAll(/(?<!\/)\//g)]
    .map(({ index }) => name.slice(0, index))
    .filter((parent) => v.is(LabelName, parent) && !labels.some(isNamed(parent)));
}

/** Each label that is made joins `labels`, so that the caller knows of it even after a failure. */
export async function createWithParents(
  mailbox: Pick<Mailbox, "createLabel">,
  labels: Label[],
  name: string,
  visibility: Omit<LabelSettings, "name"> = SHOWN,
): Promise<Label> {
  await createParents(mailbox, labels, name);
  const settings = { name, ...visibility };
  const label = { ...settings, id: await mailbox.createLabel(settings), type: "user" };
  labels.push(label);
  return label;
}

export async function createParents(
  mailbox: Pick<Mailbox, "createLabel">,
  labels: Label[],
  name: string,
): Promise<void> {
  for (const parent of missingParents(labels, name)) {
    const id = await orFailure(mailbox.createLabel({ name: parent, ...SHOWN }));
    if (!(id instanceof Failure)) labels.push({ id, name: parent, type: "user", ...SHOWN });
    // Another call has just made it, or Gmail reserves the name. Neither stands in the child's way.
    else if (id.category !== "conflict" && id.category !== "rejected") throw id;
  }
}

/** The labels below one that is being renamed, each with its new name. All of those are free. */
export function movedChildren(
  labels: Label[],
  parent: Label,
  newName: string,
): { label: Label; name: string }[] {
  if (newName.startsWith(`${parent.name}/`)) {
    throw invalidInput("A label cannot be nested in itself. Make the inner one with create_label.");
  }
  const moves = labels
    .filter(({ name, type }) => type === "user" && name.startsWith(`${parent.name}/`))
    .map((label) => ({ label, name: newName + label.name.slice(parent.name.length) }));
  if (moves.some(({ name }) => !v.is(LabelName, name))) {
    throw invalidInput("A label below this one would get too long a name. Choose a shorter one.");
  }
  if (moves.some(({ label, name }) => isTakenByAnother(labels, name, label))) {
    throw new Failure(
      "conflict",
      "A label below this one would get a name that exists already. Rename that label first.",
    );
  }
  return moves;
}

/** Gmail would refuse the name too, but only after its parents had been made. */
export function refuseNameInOtherCase(labels: Label[], name: string, own?: Label): void {
  const userLabels = labels.filter(({ type }) => type === "user");
  if (!isTakenByAnother(userLabels, name, own)) return;
  throw new Failure(
    "conflict",
    "A label has that name in other letter case. Use it, or choose another name.",
  );
}

export const PARTIAL = {
  failure: v.optional(v.object({ category: v.string(), message: v.string() })),
};

/** A failure after other labels have changed is a partial result, unless its outcome is unknown. */
export function partialResult(
  failure: Failure,
  done: { parentsCreated?: number; childrenRenamed?: number },
): { status: "partial"; failure: { category: string; message: string } } {
  const { category, message, details } = failure;
  if (!Object.values(done).some(Boolean)) throw failure;
  if (failure.outcome === "unknown") {
    throw new Failure(category, message, { ...details, report: done });
  }
  const next = "Only the labels counted here were changed. The same call does the rest.";
  return { status: "partial", failure: { category, message: `${message} ${next}` } };
}

function isTakenByAnother(labels: Label[], name: string, own?: Label): boolean {
  return labels.some((label) => label !== own && isNamed(name)(label));
}

/** Gmail holds names that differ only in letter case to be the same. */
function isNamed(name: string): (label: Label) => boolean {
  return (label) => label.name.toLowerCase() === name.toLowerCase();
}
