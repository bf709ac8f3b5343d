import { Failure, invalidInput } from "@triptych-mcp/core/base";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "./model.ts";

/** The system labels that mail can gain or lose. Their ids are their names, so they need no look-up. */
const FILING_LABELS =
  /^(INBOX|UNREAD|STARRED|IMPORTANT|TRASH|SPAM|CATEGORY_(PERSONAL|SOCIAL|PROMOTIONS|UPDATES|FORUMS))$/;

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

/** Turns each argument's names or ids into labels. One that is unknown fails them all. */
export async function resolveLabels(
  mailbox: Pick<Mailbox, "listLabels">,
  given: { addLabels: string[]; removeLabels: string[] },
): Promise<{ add: Label[]; remove: Label[] }> {
  const needsLookup = [...given.addLabels, ...given.removeLabels].some(
    (each) => !FILING_LABELS.test(each),
  );
  const labels = needsLookup ? await mailbox.listLabels() : [];
  const resolve = (argument: keyof typeof given): Label[] =>
    given[argument].map((word, index) => {
      const systemId = word.toUpperCase();
      const label =
        findByName(labels, word) ??
        labels.find(({ id }) => id === word) ??
        (FILING_LABELS.test(systemId)
          ? { id: systemId, name: systemId, type: "system" }
          : undefined);
      if (label) return label;
      throw new Failure(
        "not_found",
        `${argument}[${index}] is no label's name or id, so nothing was changed. See gmail-read's list_labels, or make it with create_label.`,
      );
    });
  return { add: resolve("addLabels"), remove: resolve("removeLabels") };
}

function findByName(labels: Label[], name: string): Label | undefined {
  const [label, twin] = labels.filter((each) => each.name === name);
  if (twin)
    throw new Failure("conflict", "Two labels have that name. Rename one of them in Gmail.");
  return label;
}
