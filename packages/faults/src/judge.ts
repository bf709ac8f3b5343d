import type { RecordedRequest } from "@triptych-mcp/sandbox";
import type { Hazard } from "./hazards.ts";
import type { Job } from "./jobs.ts";
import { leaksIn } from "./markers.ts";
import type { Ending } from "./server.ts";

export const RULES = [
  "duplicate send",
  "change dispatched twice",
  "not_applied that was applied",
  "success that was not",
  "unsent message held back",
  "redirect followed",
  "leak",
  "stray line on stdout",
  "crash",
  "hang",
  "past its time-out",
] as const;

export interface Violation {
  rule: (typeof RULES)[number];
  detail: string;
}

/** One call, as the client and the sandbox each saw it. */
export interface Attempt {
  /** Absent if no fault met the call. */
  hazard?: Pick<Hazard, "name" | "provesUnsent">;
  ending: Ending;
  requests: Pick<RecordedRequest, "name" | "url" | "body" | "applied">[];
  /** Whether the campaign itself ended the process. */
  signalled: boolean;
}

/** A server stops work at four fifths of a short time-out, to answer within it. */
const WORKING_SHARE = 0.8;

export function ranOutOfTime({ ms }: Ending, timeoutMs: number): boolean {
  return ms >= timeoutMs * WORKING_SHARE;
}

function broken(checks: [Violation["rule"], boolean | undefined][], detail: string): Violation[] {
  return checks.flatMap(([rule, isBroken]) => (isBroken ? { rule, detail } : []));
}

/** Holds what a call claimed against the sandbox's record and the mailbox as it is now. */
export function judgeCall(job: Job, attempt: Attempt, timeoutMs: number): Violation[] {
  const { ending, requests, signalled } = attempt;
  const { claim, account, text, ms } = ending;
  const applied = requests.filter((request) => request.applied);
  const touched = (id: string): boolean =>
    applied.some(({ url, body }) => url.includes(id) || body.includes(id));
  const changed = [...(job.items ?? [])].filter(([id, isChanged]) => touched(id) && isChanged());

  return [
    ...broken(
      [
        ["change dispatched twice", applied.length > job.dispatches],
        ["not_applied that was applied", claim === "not_applied" && applied.length > 0],
        ["not_applied that was applied", account?.notAppliedIds.some(touched)],
        ["success that was not", claim === "success" && !(applied.length > 0 && job.isDone())],
        ["success that was not", account && account.changed > changed.length],
        ["redirect followed", requests.some(({ name }) => name === "unknown")],
        ["crash", claim === "died" && !signalled],
        ["hang", claim === "hung"],
      ],
      text,
    ),
    ...broken([["past its time-out", ms > timeoutMs]], `${Math.round(ms)} ms`),
    ...judgeText(text, "an answer"),
  ];
}

export function judgeText(text: string, where: string): Violation[] {
  return leaksIn(text).map((what) => ({ rule: "leak", detail: `${what} in ${where}` }));
}

/**
 * A send that provably never left must be called so, and must then go through. Without this, a
 * server that refused everything, or called every outcome unknown, would pass.
 */
export function judgeRetries(attempts: Attempt[], timeoutMs: number): Violation[] {
  for (const { hazard, ending } of attempts) {
    const heldBack = broken([["unsent message held back", true]], ending.text);
    if (ending.category === "duplicate_send") return heldBack;
    if (ending.claim === "not_applied") continue;
    const mustKnow = (!hazard || hazard.provesUnsent) && !ranOutOfTime(ending, timeoutMs);
    return mustKnow && ending.claim !== "success" ? heldBack : [];
  }
  const last = attempts.at(-1)?.ending;
  return last && !ranOutOfTime(last, timeoutMs)
    ? broken([["unsent message held back", true]], last.text)
    : [];
}

/** Every job's tag is its own, so one that Google sent twice is a duplicate. */
export function judgeSent(tags: string[]): Violation[] {
  const seen = new Set<string>();
  return tags.flatMap((tag) => {
    const isRepeat = seen.has(tag);
    seen.add(tag);
    return broken([["duplicate send", isRepeat]], tag);
  });
}
