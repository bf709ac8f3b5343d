import { parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";
import type { Step } from "./plan.ts";
import { runCommand } from "./run-command.ts";

const JsonEntries = v.array(v.record(v.string(), v.record(v.string(), v.unknown())));

/** What one server's `config` prints. */
export interface Printed {
  step: Step;
  entry: string;
  advice: string[];
}

export function printEntries(steps: Step[], client: string): Promise<Printed[]> {
  return Promise.all(
    steps.map(async (step) => {
      const { stdout, stderr } = await runCommand(step, "config", "--client", client);
      return { step, entry: stdout.trim(), advice: stderr.trim().split("\n") };
    }),
  );
}

/** Each line once. */
export function adviceIn(printed: Printed[]): { whereItGoes: string; warnings: string[] } {
  const [whereItGoes = "", ...warnings] = new Set(printed.flatMap(({ advice }) => advice));
  return { whereItGoes, warnings };
}

/** As one piece to paste. Shell commands and TOML tables follow one another; JSON has to be merged. */
export function joinEntries(printed: Printed[]): string {
  const entries = printed.map(({ entry }) => entry);
  const json = v.safeParse(JsonEntries, entries.map(parseJson));
  if (!json.success) return entries.join("\n\n");
  const merged: Record<string, object> = {};
  for (const [key, servers] of json.output.flatMap((each) => Object.entries(each))) {
    merged[key] = { ...merged[key], ...servers };
  }
  return JSON.stringify(merged, null, 2);
}
