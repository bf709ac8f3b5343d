import { setTimeout as sleep } from "node:timers/promises";
import { unlessAborted } from "../base/abort.ts";
import { Failure, orFailure } from "../base/failure.ts";
import type { Broken } from "../net/exchange.ts";
import { isSuccess, type Reply } from "../net/reply.ts";
import { type ApiRequest, outcomeOf, unreadableReply } from "./endpoint.ts";
import { readGate } from "./read-gate.ts";
import { askedWait, isPassingPrecondition, refusalOf } from "./refusals.ts";
import { attempt, type Session, tokenRefused } from "./session.ts";

const MAX_RETRIES = 2;
const FIRST_BACKOFF_MS = 500;
/** A longer wait than this goes back to the caller as `retryAfterSeconds`. */
const LONGEST_WAIT_MS = 3000;

/** Asks for several things in one round trip, and answers for each in order. */
type AskAll<T> = (requests: ApiRequest<T>[]) => Promise<(Reply | Broken)[]>;

/** Reads, retrying what may pass. `once` is for a request that must not be submitted twice. */
export async function read<T>(
  session: Session,
  request: ApiRequest<T>,
  { once = false } = {},
): Promise<T> {
  const ask: AskAll<T> = async () => [await attempt(session, request)];
  const [outcome = unreadableReply()] = await readAll(session, [request], ask, once);
  if (outcome instanceof Failure) throw outcome;
  return outcome;
}

/** The retry rules for reads. Each round asks again only for what is still missing. */
export async function readAll<T>(
  session: Session,
  requests: ApiRequest<T>[],
  askAll: AskAll<T>,
  once = false,
): Promise<(T | Failure)[]> {
  if (requests.some(({ endpoint }) => endpoint.changes)) {
    throw new Failure("policy_refused", "A change was passed off as a read. Report this as a bug.");
  }
  const { call, tokens } = session;
  const outcomes = new Map<ApiRequest<T>, T | Failure>();
  let missing = requests;
  let retries = 0;
  let mayRefresh = tokens.refreshes;

  while (missing.length > 0) {
    const asked = missing;
    const results = await orFailure(
      readGate.pass(asked.length, call.signal, () => askAndTellGate(askAll, asked)),
    );
    let waitMs = 0;
    let refreshing = false;
    missing = [];

    for (const [index, request] of asked.entries()) {
      const result = results instanceof Failure ? unsent(results) : results[index];
      const verdict = judgeRead(session, request, result ?? unsent(unreadableReply()), retries);
      // Running out of time while waiting says less than the refusal that caused the wait.
      if (verdict.outcome !== call.signal.reason || !outcomes.has(request)) {
        outcomes.set(request, verdict.outcome);
      }
      if (verdict.retry === "after refresh" && mayRefresh) {
        refreshing = true;
        missing.push(request);
      } else if (typeof verdict.retry === "number" && retries < MAX_RETRIES) {
        waitMs = Math.max(waitMs, verdict.retry);
        missing.push(request);
      }
    }

    if (refreshing) mayRefresh = false;
    else retries += 1;
    const isTurnedAway = results instanceof Failure && results.category === "rate_limited";
    if (once || isTurnedAway || call.signal.aborted || waitMs > call.remainingMs()) break;
    if (waitMs > 0) await orFailure(unlessAborted(sleep(waitMs), call.signal));
  }
  return requests.map((request) => outcomes.get(request) ?? unreadableReply());
}

/** The gate learns of a refusal before it lets the next read through. */
async function askAndTellGate<T>(
  askAll: AskAll<T>,
  requests: ApiRequest<T>[],
): Promise<(Reply | Broken)[]> {
  const askedAt = performance.now();
  const results = await askAll(requests);
  const replies = results.filter((result) => "status" in result);
  const limit = replies
    .filter((reply) => !isSuccess(reply))
    .map(refusalOf)
    .find(({ category }) => category === "rate_limited");
  if (limit) readGate.hold(FIRST_BACKOFF_MS);
  if (replies.some(isSuccess)) readGate.noteServed();
  else if (limit) readGate.noteRefused(limit, askedAt);
  return results;
}

interface Verdict<T> {
  outcome: T | Failure;
  /** When to ask again, if at all: a number is a wait in milliseconds. */
  retry?: number | "after refresh";
}

function judgeRead<T>(
  session: Session,
  request: ApiRequest<T>,
  result: Reply | Broken,
  retries: number,
): Verdict<T> {
  const backoff = FIRST_BACKOFF_MS * 2 ** retries * (0.75 + Math.random() / 2);
  if ("failure" in result) {
    return { outcome: result.failure, retry: result.failure.retryable ? backoff : undefined };
  }
  if (result.status === 401) return { outcome: tokenRefused(session), retry: "after refresh" };

  const outcome = outcomeOf(request, result);
  if (!(outcome instanceof Failure)) return { outcome };
  if (!outcome.retryable && !isPassingPrecondition(result)) return { outcome };

  const waitMs = Math.max(backoff, (askedWait(result) ?? 0) * 1000);
  if (outcome.category === "rate_limited") readGate.hold(Math.min(waitMs, LONGEST_WAIT_MS));
  return { outcome, retry: waitMs <= LONGEST_WAIT_MS ? waitMs : undefined };
}

function unsent(failure: Failure): Broken {
  return { dispatched: false, failure };
}
