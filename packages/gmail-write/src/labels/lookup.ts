import { Failure, invalidInput } from "@triptych-mcp/core/base";
import type { Label } from "./model.ts";

/** The user label with exactly this name, if there is one. */
function findUserLabel(labels: Label[], name: string): Label | undefined {
  const label = findByName(labels, name);
  if (!label || label.type === "user") return label;
  if (label.type === "system") {
    throw invalidInput("That name belongs to a system label of Gmail's. Use a user label's name.");
  }
  throw new Failure(
    "invalid_response",
    "Gmail gives that label an unknown type, so it was left alone. Change it in Gmail.",
  );
}

export function requireUserLabel(labels: Label[], name: string): Label {
  const label = findUserLabel(labels, name);
  if (label) return label;
  throw new Failure(
    "not_found",
    "No label has exactly that name; letter case counts. See gmail-read's list_labels.",
  );
}

export function refuseTakenName(labels: Label[], name: string): void {
  if (!findUserLabel(labels, name)) return;
  throw new Failure(
    "conflict",
    "A label with that name exists already. Use it, or choose another name.",
  );
}

export function findByName(labels: Label[], name: string): Label | undefined {
  const [label, twin] = labels.filter((each) => each.name === name);
  if (twin)
    throw new Failure("conflict", "Two labels have that name. Rename one of them in Gmail.");
  return label;
}
