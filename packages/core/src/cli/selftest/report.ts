import { say } from "../command.ts";
import type { Trial } from "./trial.ts";

const RESULTS = ["holds", "differs", "not tested"] as const;

export interface Line {
  name: string;
  result: (typeof RESULTS)[number];
  detail?: string;
}

export function printReport(trial: Trial, checks: Line[], asJson: boolean): void {
  say(asJson ? JSON.stringify({ checks }, null, 2) : asTable(trial, checks));
}

function asTable({ roster, spent }: Trial, checks: Line[]): string {
  const { server, options } = roster;
  const rows = checks.map(
    ({ name, result, detail }) => `  ${result.padEnd(10)}  ${name}.${detail ? ` (${detail})` : ""}`,
  );
  const totals = RESULTS.map(
    (wanted) => `${wanted}: ${checks.filter(({ result }) => result === wanted).length}`,
  );
  return [
    `${server.name} ${server.version}, profile ${options.profile}, upstream ${options.upstream}, Node ${process.versions.node} on ${process.platform}`,
    rows.join("\n"),
    `${totals.join(", ")}, requests: ${spent.requests}, quota units: ${spent.units}`,
  ].join("\n\n");
}
