import * as v from "valibot";
import { PEER_NAMES, type PeerName } from "../peers/install.ts";

export type Contender = "triptych" | PeerName;

export const COLUMNS = ["triptych", "floor", ...PEER_NAMES] as const;
export type Column = (typeof COLUMNS)[number];

const Row = v.object({
  measure: v.string(),
  unit: v.picklist(["ms", "MiB", "MB", "×", ""]),
  /** Less is better in every row. */
  values: v.record(v.picklist(COLUMNS), v.number()),
  /** The figures behind Triptych's, where that is a ratio. */
  detail: v.optional(v.string()),
  target: v.optional(v.string()),
  /** "unjudged" is a target that needs the peers, in a run without them. */
  verdict: v.optional(v.picklist(["met", "missed", "unjudged"])),
});
export type Row = v.InferOutput<typeof Row>;

/** All that one run measured. The table and the chart are both drawn from this. */
export const Figures = v.object({ date: v.string(), machine: v.string(), rows: v.array(Row) });
export type Figures = v.InferOutput<typeof Figures>;

export interface Target {
  text: string;
  /** Undefined if the run lacks a figure that the target refers to. */
  isMet(ours: number, all: Row["values"]): boolean | undefined;
}

export function row(
  measure: string,
  unit: Row["unit"],
  values: Row["values"],
  target?: Target,
): Row {
  if (!target) return { measure, unit, values };
  const met = target.isMet(values.triptych ?? Number.NaN, values);
  const verdict = met === undefined ? "unjudged" : met ? "met" : "missed";
  return { measure, unit, values, target: target.text, verdict };
}

export function valuesOf<T extends Column>(
  columns: readonly T[],
  figure: (column: T) => number,
): Row["values"] {
  return Object.fromEntries(columns.map((column) => [column, figure(column)]));
}

function bestPeer(values: Row["values"]): number | undefined {
  const figures = PEER_NAMES.flatMap((peer) => values[peer] ?? []);
  return figures.length > 0 ? Math.min(...figures) : undefined;
}

export function atMost(limit: number, unit: Row["unit"] = ""): Target {
  return {
    text: `≤ ${shown(limit, unit, Number.isInteger(limit) ? 0 : 1)}`,
    isMet: (ours) => ours <= limit,
  };
}

export function underBestPeer(share: number, text: string): Target {
  return {
    text,
    isMet(ours, all) {
      const best = bestPeer(all);
      return best === undefined ? undefined : ours < best * share;
    },
  };
}

const DECIMALS = { ms: 0, MiB: 1, MB: 1, "×": 2, "": 0 };

export function shown(value: number, unit: Row["unit"], decimals = DECIMALS[unit]): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return `${value.toLocaleString("en-US", digits)}${unit.length > 1 ? " " : ""}${unit}`;
}
