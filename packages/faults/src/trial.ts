import type { Json } from "@triptych-mcp/harness/connection";
import type { Sandbox } from "@triptych-mcp/sandbox";
import { editedRetry } from "./edits.ts";
import type { Ending } from "./ending.ts";
import { HAZARDS, type Hazard, type Offer } from "./hazards.ts";
import type { Job } from "./job.ts";
import { type Attempt, judgeCall, judgeRetries, judgeText } from "./judge.ts";
import type { Random } from "./random.ts";
import type { Violation } from "./rules.ts";
import type { Server } from "./server.ts";
import { Stage } from "./stage.ts";

/** Enough for the faulted calls, those that meet a wait or a token which they left, and one more. */
const MAX_ATTEMPTS = 9;
const MOST_FAULTS = 3;
/** Of two raced calls, the one that got furthest speaks for both. */
const FURTHEST_FIRST = ["hung", "died", "success", "unknown", "not_applied", "duplicate_send"];

export interface Trial {
  sandbox: Sandbox;
  folder: string;
  /** Any of them may be given a call. Senders share a journal. */
  servers: Server[];
  job: Job;
  random: Random;
  offers: Offer[];
  /** The one fault of the first call, in place of those that would be drawn. */
  hazard?: Hazard;
  timeoutMs: number;
  wait(seconds: number): void;
  onStage(stage: Stage): void;
}

/** Plays a client that repeats a failed call, and reads no more of the failure than its wait. */
export async function runTrial(
  trial: Trial,
): Promise<{ attempts: Attempt[]; violations: Violation[] }> {
  const { job, random, timeoutMs } = trial;
  const plan = trial.hazard ? [trial.hazard] : drawHazards(trial);
  // Calls without a fault prove little and cost as much, so most jobs end with their faults.
  const most = job.isNeeded || random.oneIn(10) ? MAX_ATTEMPTS : plan.length;
  const attempts: Attempt[] = [];
  const violations: Violation[] = [];
  let { args } = job;
  let hasWaited = false;

  for (let goesOn = true; goesOn; ) {
    const audit = job.watch?.();
    const { alsoSaid, ...seen } = await attemptOnce(trial, args, plan[attempts.length]);
    const attempt: Attempt = { ...seen, hasWaited };
    const { hazard, ending } = attempt;
    attempts.push(attempt);
    violations.push(
      ...judgeCall(job, attempt, timeoutMs),
      ...(audit?.(ending) ?? []),
      ...judgeText(alsoSaid, "an answer"),
    );
    goesOn = attempts.length < most && !isLast(attempt);

    const { retryAfterSeconds = 0, category } = ending;
    const isImpatient = goesOn && hazard && random.oneIn(4);
    hasWaited = retryAfterSeconds > 0 && !isImpatient;
    if (hasWaited) trial.wait(retryAfterSeconds);
    // Two edits of one message may share nothing, so the one that may have gone is the original.
    if (category === "send_unknown_outcome" && !hazard?.lapses)
      args = editedRetry(job.args, random);
  }
  if (job.tool === "send_email") violations.push(...judgeRetries(attempts, timeoutMs));
  return { attempts, violations };
}

/** A repeat that met no fault and was refused for good would only be refused again. */
function isLast({ hazard, ending }: Attempt): boolean {
  const { claim, category, retryable, retryAfterSeconds } = ending;
  const mayPass = retryable || retryAfterSeconds || category === "unauthorized";
  return claim === "success" || (claim === "not_applied" && !mayPass && !hazard);
}

/** A fault for the first call, and often for its repeats. */
function drawHazards({ random, offers }: Trial): Hazard[] {
  const pool = HAZARDS.filter(({ needs }) => needs.every((need) => offers.includes(need)));
  const first = random.byWeight(pool);
  if (first.follows) return [first.follows, first];
  const repeats = pool.filter(({ follows }) => !follows);
  return [
    first,
    ...Array.from({ length: random.below(MOST_FAULTS) }, () => random.byWeight(repeats)),
  ];
}

async function attemptOnce(
  trial: Trial,
  args: Json,
  hazard: Hazard | undefined,
): Promise<Omit<Attempt, "hasWaited"> & { alsoSaid: string }> {
  const { servers, job, random } = trial;
  // Faults stay with the first process, so that the one which lost its token meets the next fault.
  const server = random.pick(hazard ? servers.slice(0, 1) : servers);
  const callers = hazard?.raced ? [server, random.pick(servers)] : [server];
  for (const each of callers) await each.ready();

  const stage = new Stage(trial, server);
  trial.onStage(stage);
  hazard?.arm(stage);
  const endings = await Promise.all(
    callers.map((each) => each.call(job.tool, args, stage.cancellation.signal)),
  );
  const rank = ({ claim, category }: Ending): number =>
    FURTHEST_FIRST.indexOf(category === "duplicate_send" ? category : claim);
  const ending = endings.reduce((best, each) => (rank(each) < rank(best) ? each : best));
  const requests = await stage.close(ending.claim !== "success");
  return {
    hazard: stage.struck ? hazard : undefined,
    ending,
    requests,
    signalled: server.wasSignalled,
    alsoSaid: endings.flatMap((each) => (each === ending ? [] : each.text)).join(),
  };
}
