import { spawnSync } from "node:child_process";
import { invalidInput, parseJson } from "@triptych-mcp/core/base";
import * as v from "valibot";
import { builtCommand } from "./checkout.ts";
import type { Step } from "./plan.ts";

const JsonEntries = v.array(v.record(v.string(), v.record(v.string(), v.unknown())));

/** What each server's `config` prints, as one piece to paste, after its advice said once. */
export function entriesFor(steps: Step[], client: string): string {
  const printed = steps.map(({ server, serverFlags }) => {
    const args = [builtCommand(server), "config", "--client", client, ...serverFlags];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status !== 0) throw invalidInput(stderr.trim());
    return { entry: stdout.trim(), advice: stderr.trim().split("\n") };
  });
  const advice = new Set(printed.flatMap((each) => each.advice));
  return [...advice, "", joinEntries(printed.map(({ entry }) => entry))].join("\n");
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
