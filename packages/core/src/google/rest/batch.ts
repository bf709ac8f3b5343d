import * as v from "valibot";
import type { Failure } from "../../base/failure.ts";
import type { Broken } from "../../net/exchange.ts";
import { isSuccess, type Reply } from "../../net/reply.ts";
import { judgeChange } from "../change.ts";
import {
  type ApiRequest,
  type Endpoint,
  GMAIL_HOST,
  permittedUrl,
  unreadableReply,
} from "../endpoint.ts";
import { isRateLimit } from "../limits.ts";
import { readAll } from "../read.ts";
import { attempt, type Session } from "../session.ts";
import { decodeBatch, encodeBatch } from "./batch-format.ts";

export const BATCH_OF_READS: Endpoint = {
  name: "batch",
  host: GMAIL_HOST,
  method: "POST",
  path: "/batch/gmail/v1",
  changes: false,
  units: 0,
  scopes: [],
};
export const BATCH_OF_CHANGES: Endpoint = { ...BATCH_OF_READS, changes: true };

/** Gmail allows 100 parts, but runs them at once and then refuses some for concurrency. */
export const BATCH_SIZE = 25;

export function inChunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, chunk) =>
    items.slice(chunk * size, (chunk + 1) * size),
  );
}

/** Reads any number of things, a batch at a time, with a result or a failure for each in order. */
export async function readBatch<T>(
  session: Session,
  requests: ApiRequest<T>[],
): Promise<(T | Failure)[]> {
  const outcomes: (T | Failure)[] = [];
  for (const chunk of inChunks(requests, BATCH_SIZE)) {
    // Once the quota is spent, asking for more would only prolong the refusal.
    const limit = outcomes.find(isRateLimit);
    const ask = (missing: ApiRequest<T>[]): Promise<(Reply | Broken)[]> =>
      attemptBatch(session, BATCH_OF_READS, missing);
    outcomes.push(...(limit ? chunk.map(() => limit) : await readAll(session, chunk, ask)));
    session.call.progress(outcomes.length, requests.length);
  }
  return outcomes;
}

/** Dispatches up to `BATCH_SIZE` changes, once, with a result or a failure for each in order. */
export function changeBatch<T>(
  session: Session,
  requests: ApiRequest<T>[],
): Promise<(T | Failure)[]> {
  return session.account.gateOf(session.grant).change(requests.length, session.call, async () => {
    const results = await attemptBatch(session, BATCH_OF_CHANGES, requests);
    return requests.map((request, index) =>
      judgeChange(session, request, results[index] ?? lost()),
    );
  });
}

async function attemptBatch(
  session: Session,
  endpoint: Endpoint,
  requests: ApiRequest<unknown>[],
): Promise<(Reply | Broken)[]> {
  const parts = requests.map((request) => ({
    method: request.endpoint.method,
    url: permittedUrl(request, session.endpoints),
    json: request.body?.content.toString(),
  }));
  const whole = await attempt(session, {
    endpoint,
    body: encodeBatch(parts),
    reply: v.unknown(),
    parts: requests,
    maxReplyBytes: 32 * 2 ** 20,
  });
  if ("failure" in whole || !isSuccess(whole)) return requests.map(() => whole);

  const replies = decodeBatch(whole);
  // Gmail can report a bad token part by part, inside a batch that itself succeeds.
  if ([...replies.values()].some(({ status }) => status === 401)) session.account.tokens.drop();
  return requests.map((_, index) => replies.get(index) ?? lost());
}

function lost(): Broken {
  return { dispatched: true, failure: unreadableReply() };
}
