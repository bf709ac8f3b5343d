import {
  assume,
  type Checks,
  refusalStatus,
  restCall,
  type Trial,
} from "@triptych-mcp/core/cli/selftest";
import { Identified, jsonBody } from "@triptych-mcp/core/google";
import { GmailLabels, Nothing } from "@triptych-mcp/core/google/rest";
import type * as v from "valibot";

export const LABEL_CHECKS: Checks = {
  async "A nested label needs no parent, and makes none"(trial) {
    await trial.once(ownLabel);
    const parent = (await listLabels(trial)).find(({ name }) => name === trial.title);
    if (parent) removeLater(trial, parent.id);
    assume(!parent, "Gmail made the parent.");
  },

  async "A label's name clashes with one that differs only in case"(trial) {
    await trial.once(ownLabel);
    const status = await refusalStatus(createLabel(trial, nestedName(trial).toUpperCase()));
    assume(status === 409, `HTTP ${status ?? 200}.`);
  },

  async "Renaming a label keeps its other settings"(trial) {
    const id = await trial.once(ownLabel);
    await rename(trial, id, `${nestedName(trial)} renamed`);
    const label = (await listLabels(trial)).find((each) => each.id === id);
    assume(label?.messageListVisibility === "hide", "Its visibility was reset.");
  },

  async "Gmail refuses a reserved name that it does not list"(trial) {
    const status = await refusalStatus(rename(trial, await trial.once(ownLabel), "Muted"));
    assume(status === 400, `HTTP ${status ?? 200}.`);
  },
};

export async function listLabels(
  trial: Trial,
): Promise<v.InferOutput<typeof GmailLabels>["labels"]> {
  return (await restCall(trial, "labels.list", {}, GmailLabels)).labels;
}

/** The id of the label that this run makes. */
export function ownLabel(trial: Trial): Promise<string> {
  return createLabel(trial, nestedName(trial));
}

function nestedName({ title }: Trial): string {
  return `${title}/label`;
}

async function createLabel(trial: Trial, name: string): Promise<string> {
  const body = jsonBody({ name, messageListVisibility: "hide" });
  const { id } = await restCall(trial, "labels.create", { body }, Identified);
  removeLater(trial, id);
  return id;
}

function rename(trial: Trial, id: string, name: string): Promise<unknown> {
  return restCall(trial, "labels.patch", { ids: { id }, body: jsonBody({ name }) }, Identified);
}

function removeLater(trial: Trial, id: string): void {
  trial.made("a label", () => restCall(trial, "labels.delete", { ids: { id } }, Nothing));
}
