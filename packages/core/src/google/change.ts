import { Failure, unknownOutcome } from "../base/failure.ts";
import type { Broken } from "../net/exchange.ts";
import type { Reply } from "../net/reply.ts";
import { type ApiRequest, outcomeOf } from "./endpoint.ts";
import { unknownAfter } from "./limits.ts";
import { attempt, type Session, TokenRefused } from "./session.ts";

/** Dispatches a change once, in its turn. Nothing here, or beneath it, ever tries a second time. */
export function change<T>(session: Session, request: ApiRequest<T>): Promise<T> {
  return session.account.gateOf(session.grant).change(1, session.call, async () => {
    const outcome = judgeChange(session, request, await attempt(session, request));
    if (outcome instanceof Failure) throw outcome;
    return outcome;
  });
}

/** Only a plain refusal, or a request that never left, proves that nothing changed. */
export function judgeChange<T>(
  { account, grant }: Session,
  request: ApiRequest<T>,
  result: Reply | Broken,
): T | Failure {
  if ("failure" in result) {
    return result.dispatched ? unknownOutcome(account.unknownOutcome) : result.failure;
  }
  const { status } = result;
  if (status === 401) return new TokenRefused(account);

  const outcome = outcomeOf(request, result);
  if (!(outcome instanceof Failure)) return outcome;
  if (status >= 400 && status < 500 && status !== 408 && !outcome.details.limit) return outcome;
  // The sender keeps such a wait in its journal, which its processes share and a release can end.
  if (account.unknownOutcome !== "send_unknown_outcome") account.gateOf(grant).obey(outcome);
  return unknownAfter(outcome, account.unknownOutcome);
}
