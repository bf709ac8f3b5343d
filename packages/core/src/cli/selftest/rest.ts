import type * as v from "valibot";
import { Failure, orFailure } from "../../base/failure.ts";
import { change } from "../../google/change.ts";
import type { ApiRequest } from "../../google/endpoint.ts";
import { read } from "../../google/read.ts";
import { LARGE_REPLY_BYTES } from "../../google/shapes.ts";
import type { Trial } from "./trial.ts";

/** One request to a REST method that the server declares. */
export function restCall<T>(
  trial: Trial,
  method: string,
  given: Pick<ApiRequest<T>, "ids" | "query" | "body">,
  reply: v.GenericSchema<unknown, T>,
): Promise<T> {
  const endpoint = trial.endpoint(method);
  const request = { ...given, endpoint, reply, maxReplyBytes: LARGE_REPLY_BYTES };
  return trial.call((session) => (endpoint.changes ? change : read)(session, request));
}

/** The status with which Gmail refuses a request that it should refuse. Undefined if it does not. */
export async function refusalStatus(request: Promise<unknown>): Promise<number | undefined> {
  const outcome = await orFailure(request);
  if (!(outcome instanceof Failure)) return undefined;
  if (["not_found", "conflict", "rejected"].includes(outcome.category)) {
    return outcome.details.httpStatus;
  }
  throw outcome;
}
