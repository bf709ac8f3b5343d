import { Failure, orFailure } from "../base/failure.ts";
import type { Broken } from "../net/exchange.ts";
import type { Reply } from "../net/reply.ts";
import type { Account } from "./account.ts";
import { type ApiRequest, outcomeOf, unreadableReply } from "./endpoint.ts";
import { type Gate, LONGEST_WAIT_MS } from "./gate.ts";
import { isRateLimit, namedWait } from "./limits.ts";
import { attempt, type Session, TokenRefused } from "./session.ts";

const MAX_RETRIES = 2;
const FIRST_BACKOFF_MS = 500;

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

/** What one try at a request came to, and whether another could do better. */
interface Verdict<T> {
  request: ApiRequest<T>;
  outcome: T | Failure;
  retry?: "after a refresh" | "after a wait";
  /** The wait that Google named. */
  waitMs?: number;
}

/** The retry rules for reads: one more try after a 401, and two after a fault that may pass. */
export async function readAll<T>(
  session: Session,
  requests: ApiRequest<T>[],
  askAll: AskAll<T>,
  once = false,
): Promise<(T | Failure)[]> {
  if (requests.some(({ endpoint }) => endpoint.changes)) {
    throw new Failure("policy_refused", "A change was passed off as a read. Report this as a bug.");
  }
  const { account, call } = session;
  const outcomes = new Map<ApiRequest<T>, T | Failure>();
  let missing = requests;
  let retries = 0;
  let mayRefresh = account.tokens.refreshes;

  for (;;) {
    const verdicts = await askInTurn(session, missing, askAll);
    for (const { request, outcome } of verdicts) {
      // Running out of time on a retry says less than the refusal that caused the retry.
      if (outcome !== call.signal.reason || !outcomes.has(request)) outcomes.set(request, outcome);
    }
    const toRefresh = verdicts.filter(({ retry }) => retry === "after a refresh" && mayRefresh);
    const toWait = verdicts.filter(
      ({ retry }) => retry === "after a wait" && retries < MAX_RETRIES,
    );
    missing = [...toRefresh, ...toWait].map(({ request }) => request);
    if (once || missing.length === 0) break;
    if (toWait.length > 0 && !(await backOff(session, toWait, retries))) break;
    if (toRefresh.length > 0) mayRefresh = false;
    else retries += 1;
  }
  return requests.map((request) => outcomes.get(request) ?? unreadableReply());
}

/** One round trip, through the account's gate. */
async function askInTurn<T>(
  { account, call, grant }: Session,
  requests: ApiRequest<T>[],
  askAll: AskAll<T>,
): Promise<Verdict<T>[]> {
  const gate = account.gateOf(grant);
  const verdicts = await orFailure(
    gate.read(requests.length, call, async () => {
      const askedAt = performance.now();
      const results = await askAll(requests);
      const judged = requests.map((request, index) => judge(account, request, results[index]));
      // The gate must learn of a refusal before it lets the next read through.
      tellGate(gate, judged, askedAt);
      return judged;
    }),
  );
  if (!(verdicts instanceof Failure)) return verdicts;
  const retry = verdicts.retryable && !isRateLimit(verdicts) ? "after a wait" : undefined;
  return requests.map((request) => ({ request, outcome: verdicts, retry }));
}

function judge<T>(account: Account, request: ApiRequest<T>, result?: Reply | Broken): Verdict<T> {
  if (!result || "failure" in result) {
    const outcome = result?.failure ?? unreadableReply();
    return { request, outcome, retry: outcome.retryable ? "after a wait" : undefined };
  }
  if (result.status === 401) {
    return { request, outcome: new TokenRefused(account), retry: "after a refresh" };
  }
  const outcome = outcomeOf(request, result);
  if (!(outcome instanceof Failure)) return { request, outcome };
  const waitMs = (namedWait(result) ?? 0) * 1000;
  const mayPass =
    outcome.retryable && waitMs <= LONGEST_WAIT_MS && outcome.details.limit !== "dailyQuota";
  return { request, outcome, waitMs, retry: mayPass ? "after a wait" : undefined };
}

function tellGate<T>(gate: Gate, verdicts: Verdict<T>[], askedAt: number): void {
  const outcomes = verdicts.map(({ outcome }) => outcome);
  const limit = outcomes.find(isRateLimit);
  if (limit) gate.pause(FIRST_BACKOFF_MS);
  for (const outcome of outcomes.filter(isRateLimit)) gate.obey(outcome);
  if (outcomes.some((outcome) => !(outcome instanceof Failure))) gate.noteServed();
  else if (limit) gate.noteRefused(limit, askedAt);
}

/** Waits before a retry, and says whether the call still has time for one. */
async function backOff<T>(
  { account, call, grant }: Session,
  verdicts: Verdict<T>[],
  retries: number,
): Promise<boolean> {
  const jitter = 0.75 + Math.random() / 2;
  const waitMs = longestWait(verdicts, FIRST_BACKOFF_MS * 2 ** retries * jitter);
  if (verdicts.some(({ outcome }) => isRateLimit(outcome))) account.gateOf(grant).pause(waitMs);
  if (waitMs > call.remainingMs()) return false;
  return !((await orFailure(call.wait(waitMs))) instanceof Failure);
}

function longestWait<T>(verdicts: Verdict<T>[], leastMs: number): number {
  return Math.max(leastMs, ...verdicts.map(({ waitMs = 0 }) => waitMs));
}
