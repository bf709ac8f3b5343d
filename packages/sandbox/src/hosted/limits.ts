import { GoogleError } from "../net/google-error.ts";
import type { RecordedRequest } from "../net/record.ts";
import type { Quota } from "../quota.ts";
import { ToolError } from "./errors.ts";
import type { HostedSettings } from "./settings.ts";
import type { Tool } from "./tool.ts";

/** Failures count too. Google does not say whether a prompt does, so here it does. */
export function chargeDay({ dailyCost = 1 }: Tool, settings: HostedSettings): void {
  const isSpent = settings.requestsLeftToday < dailyCost;
  settings.requestsLeftToday = Math.max(0, settings.requestsLeftToday - dailyCost);
  if (isSpent) throw exceeded("Daily Free Requests", "per day");
}

export function chargeMinute({ cost }: Tool, request: RecordedRequest, quota: Quota): void {
  try {
    quota.charge(request, cost);
  } catch (refusal) {
    // The minute's quota is a 403 over REST, but a 429 here.
    const isMinute = refusal instanceof GoogleError && refusal.status === 403;
    throw isMinute ? exceeded("Total Query Cost", "per minute per user") : refusal;
  }
}

function exceeded(metric: string, period: string): ToolError {
  const message = `Quota exceeded for quota metric '${metric}' and limit '${metric} ${period}'.`;
  return new ToolError(message, { status: 429 });
}
