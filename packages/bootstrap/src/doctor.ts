import { parseJson, shellWord } from "@triptych-mcp/core/base";
import { say } from "@triptych-mcp/core/cli";
import * as v from "valibot";
import { builtCommand } from "./checkout.ts";
import type { Step } from "./plan.ts";
import { runCommand } from "./run-command.ts";

const Report = v.object({
  ok: v.boolean(),
  checks: v.array(v.object({ check: v.string(), status: v.string(), detail: v.string() })),
});

/** Runs each server's `doctor` with the flags of its entry, and says whether all passed. */
export async function passDoctor(steps: Step[]): Promise<boolean> {
  const reports = await Promise.all(
    steps.map(async (step) => {
      const { stdout } = await runCommand(step, "doctor", "--json");
      return { ...step, ...v.parse(Report, parseJson(stdout)) };
    }),
  );
  say("");
  for (const { server, ok, checks } of reports) {
    say(`doctor: ${server} ${ok ? "passed" : "FAILED"}`);
    for (const { check, status, detail } of checks) {
      if (status === "failed") say(`  ${check}: ${detail}`);
    }
  }
  say("\nRun these whenever something fails. With selftest in place of doctor, they check that");
  say("Gmail behaves as the servers expect, which is worth doing once now.\n");
  for (const { server, serverFlags } of steps) {
    say(`  ${["node", builtCommand(server), "doctor", ...serverFlags].map(shellWord).join(" ")}`);
  }
  return reports.every(({ ok }) => ok);
}
