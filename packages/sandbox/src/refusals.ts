import { GoogleError } from "./net/google-error.ts";

const SERVICE = "gmail.googleapis.com";
const PROJECT_NUMBER = "100000000001";

/** The front end's refusal comes with either status, and not always with its `details`. */
type Variant = { status?: 403 | 429; reason?: string; details?: boolean };

/** Gmail's refusals, in Google's words. Each can also be a fault's `reply`. */
export const refusals = {
  minuteQuota: (variant?: Variant): GoogleError =>
    requestQuota("Queries per minute per user", "defaultPerMinutePerUser", variant),
  dailyQuota: (variant?: Variant): GoogleError =>
    requestQuota("Queries per day", "defaultPerDayPerProject", variant),
  concurrency: (): GoogleError => new GoogleError(429, "Too many concurrent requests for user"),
  /** `until` is in epoch milliseconds. */
  sendingLimit: (until: number): GoogleError =>
    new GoogleError(429, `${retryAfter(until)} (Mail sending)`),
  userRateLimit: (until: number): GoogleError => new GoogleError(429, retryAfter(until)),
  bare429: (): GoogleError => new GoogleError(429),
  /** Often passing, unlike `mailNotEnabled`, which has the same status and reason. */
  precondition: (): GoogleError => failedPrecondition("Precondition check failed."),
  mailNotEnabled: (): GoogleError => failedPrecondition("Mail service not enabled"),
  /** What a vanished draft can answer in place of 404. */
  notADraft: (): GoogleError => new GoogleError(400, "Message not a draft"),
};

export function failedPrecondition(message: string): GoogleError {
  return new GoogleError(400, message, "failedPrecondition");
}

function retryAfter(until: number): string {
  return `User-rate limit exceeded.  Retry after ${new Date(until).toISOString()}`;
}

function requestQuota(limit: string, limitId: string, variant: Variant = {}): GoogleError {
  const { status = 403, reason = "rateLimitExceeded", details = true } = variant;
  const message = `Quota exceeded for quota metric 'Queries' and limit '${limit}' of service '${SERVICE}' for consumer 'project_number:${PROJECT_NUMBER}'.`;
  const info = {
    "@type": "type.googleapis.com/google.rpc.ErrorInfo",
    reason: "RATE_LIMIT_EXCEEDED",
    domain: "googleapis.com",
    metadata: {
      service: SERVICE,
      consumer: `projects/${PROJECT_NUMBER}`,
      quota_metric: `${SERVICE}/default`,
      quota_limit: limitId,
    },
  };
  return new GoogleError(status, message, reason, details ? [info] : undefined);
}
