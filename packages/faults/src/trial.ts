import type { Json } from "@triptych-mcp/harness/connection";
import type { Sandbox } from "@triptych-mcp/sandbox";
import { editedRetry } from "./edits.ts";
import { HAZARDS, type Hazard } from "./hazards.ts";
import type { Job } from "./jobs.ts";
import { type Attempt, judgeCall, judgeRetries, judgeText, type Violation } from "./judge.ts";
import type { Random } from "./random.ts";
import type { Ending, Server } from "./server.ts";
import { Stage } from "./stage.ts";

/** Enough for the faulted calls, one that meets a token which they left expired, and one more. */
const MAX_ATTEMPTS = 5;
/** Of two raced calls, the one that got furthest speaks for both. */
const FURTHEST_FIRST = ["hung", "died", "success", "unknown", "not_applied", "duplicate_send"];

export interface Trial {
  sandbox: Sandbox;
  /** Processes that share a journal. Any of them may be given a call. */
  servers: Server[];
  job: Job;
  random: Random;
  /** What this job offers a hazard. */
  offers: Hazard["needs"][];
  timeoutMs: number;
  onStage(stage: Stage): void;
}

/** Plays a client that repeats a failed call without reading why it failed. */
export async function runTrial(
  trial: Trial,
): Promise<{ attempts: Attempt[]; violations: Violation[] }> {
  const { job, random, timeoutMs } = trial;
  const plan = drawHazards(trial);
  const attempts: Attempt[] = [];
  const violations: Violation[] = [];
  let { args } = job;

  while (attempts.length < MAX_ATTEMPTS) {
    const { attempt, alsoSaid } = await attemptOnce(trial, args, plan[attempts.length]);
    attempts.push(attempt);
    violations.push(...judgeCall(job, attempt, timeoutMs), ...judgeText(alsoSaid, "an answer"));
    if (isLast(attempt)) break;
    if (attempt.ending.category === "send_unknown_outcome") args = editedRetry(job.args, random);
  }
  if (job.tool === "send_email") violations.push(...judgeRetries(attempts, timeoutMs));
  return { attempts, violations };
}

/** A repeat that met no fault and was refused for good would only be refused again. */
function isLast({ hazard, ending: { claim, category, retryable } }: Attempt): boolean {
  const isRefused = claim === "not_applied" && !retryable && category !== "unauthorized";
  return claim === "success" || (isRefused && !hazard);
}

/** A fault for the first call, and often one for its repeat. */
function drawHazards({ random, offers }: Trial): Hazard[] {
  const pool = HAZARDS.filter(({ needs }) => !needs || offers.includes(needs)).flatMap((hazard) =>
    Array.from({ length: hazard.weight }, () => hazard),
  );
  const first = random.pick(pool);
  if (first.follows) return [first.follows, first];
  return random.oneIn(2) ? [first, random.pick(pool)] : [first];
}

async function attemptOnce(
  { sandbox, servers, job, random, onStage }: Trial,
  args: Json,
  hazard: Hazard | undefined,
): Promise<{ attempt: Attempt; alsoSaid: string }> {
  // Faults stay with the first process, so that the one which lost its token meets the next fault.
  const server = random.pick(hazard ? servers.slice(0, 1) : servers);
  const callers = hazard?.raced ? [server, random.pick(servers)] : [server];
  for (const each of callers) await each.ready();

  const stage = new Stage(sandbox, server, job, random);
  onStage(stage);
  hazard?.arm(stage);
  const endings = await Promise.all(
    callers.map((each) => each.call(job.tool, args, stage.cancellation.signal)),
  );
  const rank = ({ claim, category }: Ending): number =>
    FURTHEST_FIRST.indexOf(category === "duplicate_send" ? category : claim);
  const ending = endings.reduce((best, each) => (rank(each) < rank(best) ? each : best));
  const requests = await stage.close(ending.claim !== "success");
  return {
    attempt: {
      hazard: stage.struck ? hazard : undefined,
      ending,
      requests,
      signalled: server.wasSignalled,
    },
    alsoSaid: endings.flatMap((each) => (each === ending ? [] : each.text)).join(),
  };
}
