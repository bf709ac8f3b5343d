import { STATUS_CODES } from "node:http";
import { json, type Reply } from "./service.ts";

/** For each HTTP status, its usual `reason` and Google's name for it. */
const USUAL: Record<number, [reason: string, status: string]> = {
  400: ["invalidArgument", "INVALID_ARGUMENT"],
  401: ["authError", "UNAUTHENTICATED"],
  403: ["forbidden", "PERMISSION_DENIED"],
  404: ["notFound", "NOT_FOUND"],
  409: ["aborted", "ABORTED"],
  429: ["rateLimitExceeded", "RESOURCE_EXHAUSTED"],
  500: ["backendError", "INTERNAL"],
  503: ["backendError", "UNAVAILABLE"],
  504: ["backendError", "DEADLINE_EXCEEDED"],
};

/** A failure in the shape that Google's APIs share. */
export class GoogleError extends Error {
  readonly status: number;
  readonly reason: string;
  readonly details: object[] | undefined;

  constructor(status: number, message?: string, reason?: string, details?: object[]) {
    super(message ?? STATUS_CODES[status]);
    this.status = status;
    this.details = details;
    this.reason = reason ?? USUAL[status]?.[0] ?? (status < 500 ? "badRequest" : "backendError");
  }

  toReply(): Reply {
    const { status: code, message, reason, details } = this;
    const domain = /LimitExceeded$|^accessNotConfigured$/.test(reason) ? "usageLimits" : "global";
    const status = reason === "failedPrecondition" ? "FAILED_PRECONDITION" : USUAL[code]?.[1];
    const errors = [{ message, domain, reason }];
    return json({ error: { code, message, errors, status, details } }, code);
  }
}
