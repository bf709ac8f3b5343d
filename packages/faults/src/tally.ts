import type { Job } from "./job.ts";
import { type Attempt, ranOutOfTime } from "./judge.ts";
import type { Violation } from "./rules.ts";

export const NO_FAULT = "no fault";
export const OUTCOMES = [
  "success",
  "partial",
  "not_applied",
  "duplicate_send",
  "unknown",
  "no answer",
] as const;
type Outcome = (typeof OUTCOMES)[number];

/** Counts by a row's name and then a column's. */
class Counts<Column> {
  readonly rows = new Map<string, Map<Column, number>>();

  add(row: string, column: Column): void {
    const counts = this.rows.get(row) ?? new Map<Column, number>();
    this.rows.set(row, counts.set(column, (counts.get(column) ?? 0) + 1));
  }
}

/** What all the lanes of a campaign have seen. */
export class Tally {
  readonly byFault = new Counts<Outcome | "applied">();
  /** Faulted calls, by tool and set-up. */
  readonly byTool = new Counts<string>();
  readonly violations: (Violation & { where: string })[] = [];
  readonly timeoutMs: number;
  calls = 0;
  faulted = 0;
  sent = 0;
  /** Sends that were `not_applied` at first and went through on a repeat. */
  sentOnRetry = 0;
  /** Sends that met the request quota, and went through once the client had waited. */
  sentAfterQuota = 0;
  /** Repeats of a send whose outcome was unknown, edited unless it met the request quota. */
  repeatsInDoubt = 0;
  /** Kills that fell in the middle of a save. */
  unfinishedFiles = 0;
  /** Calls that no fault met and that still ran out of time: a sign of an overloaded machine. */
  starved = 0;
  slowestMs = 0;

  constructor(timeoutMs: number) {
    this.timeoutMs = timeoutMs;
  }

  addJob({ tool, manner }: Job, setUp: string, attempts: Attempt[]): void {
    for (const attempt of attempts) {
      const { hazard, ending, requests } = attempt;
      const row = hazard?.name ?? NO_FAULT;
      this.byFault.add(row, outcomeOf(attempt));
      if (requests.some(({ applied }) => applied)) this.byFault.add(row, "applied");
      this.calls += 1;
      this.slowestMs = Math.max(this.slowestMs, ending.ms);
      if (hazard) {
        this.faulted += 1;
        this.byTool.add(manner ? `${tool} (${manner})` : tool, setUp);
      } else if (ranOutOfTime(ending, this.timeoutMs)) {
        this.starved += 1;
      }
    }
    if (tool !== "send_email") return;
    const firstInDoubt = attempts.findIndex(({ ending }) => ending.outcome === "unknown");
    if (firstInDoubt >= 0) this.repeatsInDoubt += attempts.length - 1 - firstInDoubt;
    if (attempts.at(-1)?.ending.claim !== "success") return;
    if (attempts[0]?.ending.claim === "not_applied") this.sentOnRetry += 1;
    if (attempts.some(({ hazard }) => hazard?.lapses)) this.sentAfterQuota += 1;
  }

  addViolations(where: string, violations: Violation[]): void {
    this.violations.push(...violations.map((violation) => ({ ...violation, where })));
  }
}

function outcomeOf({ ending: { claim, category } }: Attempt): Outcome {
  if (category === "duplicate_send") return category;
  return claim === "cancelled" || claim === "died" || claim === "hung" ? "no answer" : claim;
}
