import { Failure, type Limit, type UnknownOutcome, unknownOutcome } from "../base/failure.ts";
import { type Reply, timeOf } from "../net/reply.ts";

const DAY_SECONDS = 86_400;

const CAUSES: Record<Limit, string> = {
  minuteQuota: "Gmail's request quota for this minute is spent; the three servers share it.",
  dailyQuota:
    "The Google Cloud project's daily request quota is spent until midnight Pacific time.",
  sending: "This mailbox has reached Gmail's sending limit.",
  concurrency: "Gmail's limit on requests at once for this mailbox was reached.",
  other: "Gmail's rate limit was reached.",
};

export function limitNamedIn(googlesMessage: string): Limit {
  if (googlesMessage.startsWith("Quota exceeded for quota metric")) {
    return /per day|daily/i.test(googlesMessage) ? "dailyQuota" : "minuteQuota";
  }
  if (/mail sending/i.test(googlesMessage)) return "sending";
  return /concurrent/i.test(googlesMessage) ? "concurrency" : "other";
}

/** A read's refusal, with a wait that is long enough. */
export function rateLimited(limit: Limit, reply: Reply): Failure {
  const named = namedWait(reply);
  const retryAfterSeconds = Math.max(named ?? 0, leastWait(limit, reply, named !== undefined));
  const message = `${CAUSES[limit]} Wait retryAfterSeconds, then ask for less at a time.`;
  const wait = { retryAfterSeconds, isWaitNamed: named !== undefined };
  return new Failure("rate_limited", message, {
    httpStatus: reply.status,
    retryable: true,
    limit,
    ...wait,
  });
}

export function isRateLimit(outcome: unknown): outcome is Failure {
  return outcome instanceof Failure && outcome.category === "rate_limited";
}

export function isRequestQuota(limit: Limit | undefined): boolean {
  return limit === "minuteQuota" || limit === "dailyQuota";
}

/** A change that met a limit stays in doubt, but its failure says which limit, and for how long. */
export function unknownAfter(refusal: Failure, category: UnknownOutcome): Failure {
  const { httpStatus, limit, retryAfterSeconds, isWaitNamed } = refusal.details;
  const unknown = unknownOutcome(category, httpStatus);
  if (!limit) return unknown;
  const nextStep = isRequestQuota(limit)
    ? "Google refuses such a request before Gmail sees it, so it very likely did nothing. Wait retryAfterSeconds, make sure of that through gmail-read, and then call again."
    : unknown.message;
  const details = { httpStatus, limit, retryAfterSeconds, isWaitNamed };
  return new Failure(category, `${CAUSES[limit]} ${nextStep}`, details);
}

function leastWait(limit: Limit, reply: Reply, isNamed: boolean): number {
  if (limit === "dailyQuota") return secondsToPacificMidnight(timeOf(reply));
  // Gmail counts units over the last minute, and does not say when they were spent.
  if (limit === "minuteQuota") return 60;
  if (isNamed) return 1;
  return { concurrency: 5, sending: DAY_SECONDS, other: 60 }[limit];
}

/** The wait that Google named, in a header or, for the long limits, in the error's text. */
export function namedWait(reply: Reply): number | undefined {
  const { headers, text } = reply;
  const named = headers.get("retry-after") ?? /Retry after ([\dT:.-]{19,29}Z)/.exec(text)?.[1];
  if (named === undefined) return undefined;
  const seconds = /^\d+$/.test(named) ? Number(named) : (Date.parse(named) - timeOf(reply)) / 1000;
  return Number.isFinite(seconds)
    ? Math.min(Math.max(1, Math.ceil(seconds)), DAY_SECONDS)
    : undefined;
}

function secondsToPacificMidnight(now: number): number {
  const { format } = Intl.DateTimeFormat("en", { timeZone: "America/Los_Angeles" });
  const hourMs = 3_600_000;
  // Midnight there is always on a UTC hour, also on the days when the clocks change.
  let midnight = now - (now % hourMs);
  while (format(midnight) === format(now)) midnight += hourMs;
  return Math.ceil((midnight - now) / 1000);
}
