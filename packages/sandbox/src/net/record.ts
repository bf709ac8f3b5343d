import type { IncomingHttpHeaders } from "node:http";

/** One HTTP request, or one part of a batch. */
export type RecordedRequest = {
  /** Such as `threads.get`, `batch`, `token` or `unknown`. */
  name: string;
  host: string;
  method: string;
  /** The path and query. */
  url: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  inBatch: boolean;
  /** Absent while there is no reply, and if none was begun. */
  status?: number;
  /** The quota charged. */
  units: number;
  /** Whether a change to the mailbox was carried out, whatever the client was told. */
  applied: boolean;
  /** Epoch milliseconds, with a fraction. */
  startedAt: number;
  endedAt?: number;
  connectionId: number;
};

export type Arrival = Pick<
  RecordedRequest,
  "host" | "method" | "url" | "headers" | "body" | "inBatch" | "connectionId"
>;

export function toRecord(arrival: Arrival): RecordedRequest {
  return { ...arrival, name: "unknown", units: 0, applied: false, startedAt: now() };
}

export function now(): number {
  return performance.timeOrigin + performance.now();
}

/** The length of the longest chain of HTTP requests in which each starts after the last ended. */
export function roundTrips(requests: RecordedRequest[]): number {
  const end = (request: RecordedRequest): number => request.endedAt ?? Number.MAX_VALUE;
  let count = 0;
  let chainEnd = -Infinity;
  for (const request of requests.toSorted((a, b) => end(a) - end(b))) {
    if (request.inBatch || request.startedAt < chainEnd) continue;
    count++;
    chainEnd = end(request);
  }
  return count;
}
