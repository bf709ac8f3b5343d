import { parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Step } from "./plan.ts";
import { runCommand } from "./run-command.ts";

const JsonEntries = v.array(v.record(v.string(), v.record(v.string(), v.unknown())));

export interface Printed {
  /** Every server's entry, as one piece to paste. */
  entries: string;
  whereItGoes: string;
  /** Each warning once. */
  warnings: string[];
}

/** What each server's `config` prints. */
export async function entriesFor(steps: Step[], client: string): Promise<Printed> {
  const printed = await Promise.all(
    steps.map((step) => runCommand(step, "config", "--client", client)),
  );
  const advice = new Set(printed.flatMap(({ stderr }) => stderr.trim().split("\n")));
  const [whereItGoes = "", ...warnings] = advice;
  return {
    entries: joinEntries(printed.map(({ stdout }) => stdout.trim())),
    whereItGoes,
    warnings,
  };
}

/** Shell commands and TOML tables follow one another; JSON objects have to be merged. */
function joinEntries(entries: string[]): string {
  const json = v.safeParse(JsonEntries, entries.map(parseJson));
  if (!json.success) return entries.join("\n\n");
  const merged: Record<string, object> = {};
  for (const [key, servers] of json.output.flatMap((each) => Object.entries(each))) {
    merged[key] = { ...merged[key], ...servers };
  }
  return JSON.stringify(merged, null, 2);
}
