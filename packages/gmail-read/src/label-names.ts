import { UNDO_MARKER } from "@triptych-mcp/core/base";
import type { Label } from "./model.ts";

export type LabelNames = Map<string, string>;

export function labelNames(labels: Label[]): LabelNames {
  return new Map(labels.map(({ labelId, name }) => [labelId, name]));
}

/**
 * A system label's name is its id, and a label deleted a moment ago has only its id left. The
 * writer's markers are left out, as Gmail hides them too.
 */
export function nameLabels(ids: string[], names?: LabelNames): string[] {
  return ids.map((id) => names?.get(id) ?? id).filter((name) => !UNDO_MARKER.test(name));
}
