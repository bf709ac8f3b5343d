import { type Attempt, ranOutOfTime, type Violation } from "./judge.ts";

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
  /** Faulted calls, by tool and upstream. */
  readonly byTool = new Counts<string>();
  readonly violations: (Violation & { where: string })[] = [];
  readonly timeoutMs: number;
  calls = 0;
  faulted = 0;
  sent = 0;
  /** Sends that were `not_applied` at first and went through on a repeat. */
  sentOnRetry = 0;
  /** Calls that no fault met and that still ran out of time: a sign of an overloaded machine. */
  starved = 0;
  slowestMs = 0;

  constructor(timeoutMs: number) {
    this.timeoutMs = timeoutMs;
  }

  addJob(tool: string, upstream: string, attempts: Attempt[]): void {
    for (const attempt of attempts) {
      const { hazard, ending, requests } = attempt;
      const row = hazard?.name ?? NO_FAULT;
      this.byFault.add(row, outcomeOf(attempt));
      if (requests.some(({ applied }) => applied)) this.byFault.add(row, "applied");
      this.calls += 1;
      this.slowestMs = Math.max(this.slowestMs, ending.ms);
      if (hazard) {
        this.faulted += 1;
        this.byTool.add(tool, upstream);
      } else if (ranOutOfTime(ending, this.timeoutMs)) {
        this.starved += 1;
      }
    }
    const claims = attempts.map(({ ending }) => ending.claim);
    if (tool === "send_email" && claims[0] === "not_applied" && claims.at(-1) === "success") {
      this.sentOnRetry += 1;
    }
  }

  addViolations(where: string, violations: Violation[]): void {
    this.violations.push(...violations.map((violation) => ({ ...violation, where })));
  }
}

function outcomeOf({ ending: { claim, category } }: Attempt): Outcome {
  if (category === "duplicate_send") return category;
  return claim === "cancelled" || claim === "died" || claim === "hung" ? "no answer" : claim;
}
