import { markdownTable } from "@triptych-mcp/docs-generator/markdown-table";
import { SET_UPS } from "./campaign.ts";
import { HAZARDS } from "./hazards.ts";
import { setUpOf } from "./host.ts";
import { RULES } from "./rules.ts";
import { NO_FAULT, OUTCOMES, type Tally } from "./tally.ts";

const EXAMPLES_PER_RULE = 3;

export function describe({ rule, where, detail }: Tally["violations"][number]): string {
  return `${rule}: ${where}: ${detail}`;
}

/** The campaign's figures, as Markdown. */
export function report(tally: Tally): string {
  const { byFault, byTool, violations } = tally;
  const columns = [...OUTCOMES, "applied"] as const;
  const faults = [...HAZARDS.map(({ name }) => name), NO_FAULT];
  const setUps = SET_UPS.map(setUpOf);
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
      ["Faulted calls", ...setUps],
      [...byTool.rows]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([tool, counts]) => [tool, ...setUps.map((each) => counts.get(each) ?? 0)]),
    ),
    markdownTable(
      ["Violation", "Count"],
      RULES.map((rule, index) => [rule, breaches[index]?.length ?? 0]),
    ),
    ...breaches.flatMap((found) => found.slice(0, EXAMPLES_PER_RULE)).map(describe),
    [
      `${tally.faulted} of ${tally.calls} calls met a fault.`,
      `${tally.sent} messages were sent, ${tally.sentOnRetry} of them on a repeat after not_applied and ${tally.sentAfterQuota} after a wait for the quota.`,
      `${tally.repeatsInDoubt} calls repeated a send whose outcome was unknown.`,
      `${tally.unfinishedFiles} kills fell in the middle of a save.`,
      `The slowest call took ${Math.round(tally.slowestMs)} ms of ${tally.timeoutMs}.`,
      `${tally.starved} calls ran out of time with no fault.`,
    ].join("\n"),
  ].join("\n\n");
}
