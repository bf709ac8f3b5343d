import { markdownTable } from "@triptych-mcp/docs-generator/markdown-table";
import { UPSTREAMS } from "@triptych-mcp/harness/rig";
import { HAZARDS } from "./hazards.ts";
import { RULES } from "./judge.ts";
import { NO_FAULT, OUTCOMES, type Tally } from "./tally.ts";

const EXAMPLES_PER_RULE = 3;

/** The campaign's figures, as Markdown. */
export function report(tally: Tally): string {
  const { byFault, byTool, violations } = tally;
  const columns = [...OUTCOMES, "applied"] as const;
  const faults = [...HAZARDS.map(({ name }) => name), NO_FAULT];
  const breaches = RULES.map((rule) => violations.filter((each) => each.rule === rule));
  return [
    markdownTable(
      ["Fault", ...OUTCOMES, "Google applied"],
      faults.map((name) => [
        name,
        ...columns.map((each) => byFault.rows.get(name)?.get(each) ?? 0),
      ]),
    ),
    markdownTable(
      ["Faulted calls", ...UPSTREAMS],
      [...byTool.rows]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([tool, counts]) => [tool, ...UPSTREAMS.map((each) => counts.get(each) ?? 0)]),
    ),
    markdownTable(
      ["Violation", "Count"],
      RULES.map((rule, index) => [rule, breaches[index]?.length ?? 0]),
    ),
    ...breaches
      .flatMap((found) => found.slice(0, EXAMPLES_PER_RULE))
      .map(({ rule, where, detail }) => `${rule}: ${where}: ${detail}`),
    [
      `${tally.faulted} of ${tally.calls} calls met a fault.`,
      `${tally.sent} messages were sent, ${tally.sentOnRetry} of them on a repeat after not_applied.`,
      `The slowest call took ${Math.round(tally.slowestMs)} ms of ${tally.timeoutMs}.`,
      `${tally.starved} calls ran out of time with no fault.`,
    ].join("\n"),
  ].join("\n\n");
}
