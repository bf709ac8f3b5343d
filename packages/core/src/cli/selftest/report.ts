import { say } from "../command.ts";
import type { Trial } from "./trial.ts";

const RESULTS = ["holds", "differs", "not tested"] as const;

export interface Line {
  name: string;
  result: (typeof RESULTS)[number];
  detail?: string;
}

export function printReport({ roster, spent }: Trial, checks: Line[], asJson: boolean): void {
  if (asJson) return say(JSON.stringify({ checks }, null, 2));
  const { server, options } = roster;
  const rows = checks.map(
    ({ name, result, detail }) => `  ${result.padEnd(10)}  ${name}.${detail ? ` (${detail})` : ""}`,
  );
  const totals = RESULTS.map(
    (wanted) => `${wanted}: ${checks.filter(({ result }) => result === wanted).length}`,
  );
  say(
    [
      `${server.name} ${server.version}, profile ${options.profile}, upstream ${options.upstream}, Node ${process.versions.node} on ${process.platform}`,
      rows.join("\n"),
      `${totals.join(", ")}, requests: ${spent.requests}, quota units: ${spent.units}`,
    ].join("\n\n"),
  );
}
