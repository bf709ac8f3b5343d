export type Category =
  | "invalid_input"
  | "not_found"
  | "conflict"
  | "unauthorized"
  | "forbidden"
  | "rate_limited"
  | "unavailable"
  | "rejected"
  | "invalid_response"
  | "unsupported"
  | "policy_refused"
  | "declined"
  | "duplicate_send"
  | UnknownOutcome;

export type UnknownOutcome = "write_unknown_outcome" | "send_unknown_outcome";

/** The first two are Google's request quotas, which it refuses before Gmail sees the request. */
export type Limit = "minuteQuota" | "dailyQuota" | "sending" | "concurrency" | "other";

export interface FailureDetails {
  retryable?: boolean;
  httpStatus?: number;
  retryAfterSeconds?: number;
  /** Which of Gmail's limits refused the request. */
  limit?: Limit;
  /** Whether the wait is Google's own word, rather than our estimate. */
  isWaitNamed?: boolean;
  /** More fields for the failure's JSON, such as what became of each item of many. */
  report?: object;
}

/**
 * The only error whose words leave the process. The message is ours and names the next step; it
 * never holds a token, an address, mail content or Google's text, and no cause is chained to it.
 */
export class Failure extends Error {
  readonly category: Category;
  readonly details: FailureDetails;

  constructor(category: Category, message: string, details: FailureDetails = {}) {
    super(message);
    this.category = category;
    this.details = details;
  }

  get outcome(): "not_applied" | "unknown" {
    return this.category.endsWith("_unknown_outcome") ? "unknown" : "not_applied";
  }

  get retryable(): boolean {
    return this.details.retryable ?? false;
  }

  toJSON(): object {
    const { category, outcome, retryable, message } = this;
    const { httpStatus, retryAfterSeconds, report } = this.details;
    return { category, outcome, retryable, httpStatus, retryAfterSeconds, message, ...report };
  }
}

const NEXT_STEP_WHEN_UNKNOWN: Record<UnknownOutcome, string> = {
  write_unknown_outcome:
    "The change may or may not have been made. Do not repeat it blindly: read the threads, drafts or labels back through gmail-read first.",
  send_unknown_outcome:
    "The message may or may not have been sent. Do not resend or reword it. Ask the person to check their Sent folder.",
};

export function unknownOutcome(category: UnknownOutcome, httpStatus?: number): Failure {
  return new Failure(category, NEXT_STEP_WHEN_UNKNOWN[category], { httpStatus });
}

export function invalidInput(message: string): Failure {
  return new Failure("invalid_input", message);
}

/** Turns a failure into a value, for work on many items. Any other error is a bug and goes on. */
export async function orFailure<T>(work: Promise<T>): Promise<T | Failure> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** The one part of a system or library error that is safe to show, such as `ENOENT`. */
export function errorCode(error: unknown): string {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return /^[A-Z][A-Z0-9_]{1,60}$/.test(code) ? code : "UNKNOWN";
}
