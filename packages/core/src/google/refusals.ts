import * as v from "valibot";
import { type Category, Failure } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import type { Reply } from "../net/reply.ts";

const ErrorBody = v.object({
  error: v.object({
    message: v.optional(v.string(), ""),
    errors: v.optional(v.array(v.object({ reason: v.optional(v.string()) })), []),
    details: v.optional(v.array(v.object({ reason: v.optional(v.string()) })), []),
  }),
});

const RATE_LIMIT_REASONS = ["rateLimitExceeded", "userRateLimitExceeded", "RATE_LIMIT_EXCEEDED"];

/** Gmail's quota is counted by the minute, and its refusal does not say when that ends. */
const MINUTE_QUOTA_WAIT_SECONDS = 30;
const BUSY_WAIT_SECONDS = 5;

const FORBIDDEN: [reasons: string[], message: string][] = [
  [
    ["accessNotConfigured", "SERVICE_DISABLED"],
    "The Gmail API is not enabled. The operator must enable gmail.googleapis.com in the OAuth client's Google Cloud project.",
  ],
  [
    ["insufficientPermissions", "ACCESS_TOKEN_SCOPE_INSUFFICIENT"],
    "The token lacks a scope that this call needs. The operator must supply one with the scopes that the manifest command lists.",
  ],
  [
    ["dailyLimitExceeded"],
    "The Google Cloud project has used its daily quota. Try again tomorrow.",
  ],
  [["domainPolicy"], "A Workspace policy blocks this app. Ask the domain's administrator."],
];

/** Maps a reply that is not a success. Google's own words are read here and go no further. */
export function refusalOf(reply: Reply): Failure {
  const { status } = reply;
  const body = v.safeParse(ErrorBody, parseJson(reply.text));
  const { message = "", errors = [], details = [] } = body.success ? body.output.error : {};
  const gives = (reasons: string[]): boolean =>
    [...errors, ...details].some(({ reason = "" }) => reasons.includes(reason));
  const failure = (category: Category, text: string, retryable = false): Failure =>
    new Failure(category, text, { httpStatus: status, retryable });

  if (status === 429 || (status === 403 && gives(RATE_LIMIT_REASONS))) {
    const usualWait = status === 403 ? MINUTE_QUOTA_WAIT_SECONDS : BUSY_WAIT_SECONDS;
    return new Failure(
      "rate_limited",
      "Gmail's rate limit was reached. Wait retryAfterSeconds, then ask for less at a time.",
      { httpStatus: status, retryable: true, retryAfterSeconds: askedWait(reply) ?? usualWait },
    );
  }
  if (status === 408 || status >= 500) {
    return failure("unavailable", "Gmail is not available just now. Try again shortly.", true);
  }
  if (status === 403) {
    const known = FORBIDDEN.find(([reasons]) => gives(reasons))?.[1];
    const fallback =
      "Google forbids this call. The operator can run the doctor command to see why.";
    return failure("forbidden", known ?? fallback);
  }
  if (status === 404) {
    return failure("not_found", "Gmail has no such item. Get a current id through gmail-read.");
  }
  if (status === 409 || status === 412) {
    return failure(
      "conflict",
      "This clashes with something in the mailbox, such as a label whose name differs only in case. Look through gmail-read first.",
    );
  }
  if (status < 400) {
    return failure(
      "rejected",
      "The reply was a redirect, which is never followed. Check the proxy.",
    );
  }
  if (/mail service not enabled/i.test(message)) {
    return failure("rejected", "This Google account has no Gmail. Log in with one that does.");
  }
  return failure("rejected", "Gmail rejected the request. Check the arguments, ids and query.");
}

/** Gmail sometimes fails a sound read with this 400, and serves it a moment later. */
export function isPassingPrecondition(reply: Reply): boolean {
  return reply.status === 400 && /precondition check failed/i.test(reply.text);
}

/** The wait that Google named, in a header or, for the long limits, in the error's text. */
export function askedWait({ headers, text }: Reply): number | undefined {
  const asked = headers.get("retry-after") ?? /Retry after ([\dT:.-]{19,29}Z)/.exec(text)?.[1];
  if (asked === undefined) return undefined;
  const seconds = /^\d+$/.test(asked) ? Number(asked) : (Date.parse(asked) - Date.now()) / 1000;
  return Number.isFinite(seconds) ? Math.max(1, Math.ceil(seconds)) : undefined;
}
