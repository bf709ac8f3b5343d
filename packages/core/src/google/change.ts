import { Failure, unknownOutcome } from "../base/failure.ts";
import type { Broken } from "../net/exchange.ts";
import type { Reply } from "../net/reply.ts";
import { type ApiRequest, outcomeOf } from "./endpoint.ts";
import { attempt, type Session, TokenRefused } from "./session.ts";

/** Dispatches a change once. Nothing here, or beneath it, ever tries a second time. */
export async function change<T>(session: Session, request: ApiRequest<T>): Promise<T> {
  const outcome = judgeChange(session, request, await attempt(session, request));
  if (outcome instanceof Failure) throw outcome;
  return outcome;
}

/** Only a plain refusal, or a request that never left, proves that nothing changed. */
export function judgeChange<T>(
  session: Session,
  request: ApiRequest<T>,
  result: Reply | Broken,
): T | Failure {
  if ("failure" in result) {
    return result.dispatched ? unknownOutcome(session.account.unknownOutcome) : result.failure;
  }
  if (result.status === 401) return new TokenRefused(session.account);

  const outcome = outcomeOf(request, result);
  if (!(outcome instanceof Failure)) return outcome;
  const plainlyRefused = result.status >= 400 && result.status < 500 && !outcome.retryable;
  return plainlyRefused ? outcome : unknownOutcome(session.account.unknownOutcome, result.status);
}
