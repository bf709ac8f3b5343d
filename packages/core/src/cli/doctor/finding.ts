import { Failure } from "../../base/failure.ts";

/** One line of `doctor`'s report. A failure's detail names its remedy. */
export interface Finding {
  check: string;
  status: "ok" | "failed" | "not_checked";
  detail: string;
}

export function passed(check: string, detail: string): Finding {
  return { check, status: "ok", detail };
}

export function notChecked(check: string, detail: string): Finding {
  return { check, status: "not_checked", detail };
}

/** Any error but a `Failure` is a bug, and goes on. */
export function failed(check: string, error: unknown): Finding {
  if (error instanceof Failure) return { check, status: "failed", detail: error.message };
  throw error;
}

export function anyFailed(findings: Finding[]): boolean {
  return findings.some(({ status }) => status === "failed");
}
