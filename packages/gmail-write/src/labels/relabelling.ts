import { invalidInput } from "@triptych-mcp/core/base";
import type { Catalogue } from "./catalogue.ts";
import type { Label, LabelChange } from "./model.ts";

/** Names or ids, as a call gives them. */
export interface GivenLabels {
  addLabels?: string[];
  removeLabels?: string[];
}

export interface Relabelling {
  add: Label[];
  remove: Label[];
}

export function wordsOf({ addLabels = [], removeLabels = [] }: GivenLabels): string[] {
  return [...addLabels, ...removeLabels];
}

/** `prefix` leads the arguments' names in errors, as in `changes[2].`. */
export function resolveRelabelling(
  catalogue: Catalogue,
  { addLabels = [], removeLabels = [] }: GivenLabels,
  { createMissing = false, prefix = "" },
): Relabelling {
  const add = addLabels.map((word, index) =>
    catalogue.resolve(word, `${prefix}addLabels[${index}]`, { mayCreate: createMissing }),
  );
  const remove = removeLabels.map((word, index) =>
    catalogue.resolve(word, `${prefix}removeLabels[${index}]`),
  );
  if (add.length + remove.length === 0) {
    throw invalidInput(`Give ${prefix}addLabels, ${prefix}removeLabels or both.`);
  }
  if (add.some(({ id }) => id === "TRASH" || id === "SPAM")) {
    throw invalidInput(
      "TRASH and SPAM cannot be added. To discard mail, use move_threads, trash_thread or trash_message.",
    );
  }
  return combine([{ add, remove }]);
}

/** All that several changes ask of one item. */
export function combine(relabellings: Relabelling[]): Relabelling {
  const add = [...new Set(relabellings.flatMap((each) => each.add))];
  const remove = [...new Set(relabellings.flatMap((each) => each.remove))];
  if (!add.some((label) => remove.includes(label))) return { add, remove };
  throw invalidInput(
    "A label is in both addLabels and removeLabels for the same mail. Keep it in one.",
  );
}

/** Only once every label has been created. */
export function changeOf({ add, remove }: Relabelling): LabelChange {
  return { addLabelIds: add.map(({ id }) => id), removeLabelIds: remove.map(({ id }) => id) };
}
