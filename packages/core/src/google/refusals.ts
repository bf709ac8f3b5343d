import * as v from "valibot";
import { type Category, Failure } from "../base/failure.ts";
import { parseJson } from "../base/json.ts";
import type { Reply } from "../net/reply.ts";
import { isRequestQuota, limitNamedIn, namedWait, rateLimited } from "./limits.ts";

const ErrorBody = v.object({
  error: v.object({
    message: v.optional(v.string(), ""),
    errors: v.optional(v.array(v.object({ reason: v.optional(v.string()) })), []),
    details: v.optional(v.array(v.object({ reason: v.optional(v.string()) })), []),
  }),
});

const RATE_LIMIT_REASONS = ["rateLimitExceeded", "userRateLimitExceeded", "RATE_LIMIT_EXCEEDED"];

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

  const limit = limitNamedIn(message);
  if (status === 429 || (status === 403 && (gives(RATE_LIMIT_REASONS) || isRequestQuota(limit)))) {
    return rateLimited(limit, reply);
  }
  if (status === 408 || status >= 500) {
    return new Failure("unavailable", "Gmail is not available just now. Try again shortly.", {
      httpStatus: status,
      retryable: true,
      retryAfterSeconds: namedWait(reply),
    });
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
  if (/precondition check failed/i.test(message)) {
    const text = "Gmail had a passing fault (a failed precondition) and did nothing. Try again.";
    return failure("unavailable", text, true);
  }
  if (/mail service not enabled/i.test(message)) {
    return failure("rejected", "This Google account has no Gmail. Log in with one that does.");
  }
  return failure("rejected", "Gmail rejected the request. Check the arguments, ids and query.");
}
