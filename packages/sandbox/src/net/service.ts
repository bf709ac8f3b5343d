import type { Arrival, RecordedRequest } from "./record.ts";

export type Reply = { status: number; headers?: Record<string, string>; body?: string | Buffer };

/** Runs a request found inside another, with its own record and faults. */
export type RunPart = (
  part: Pick<Arrival, "method" | "url" | "headers" | "body">,
) => Promise<Reply>;

/** What answers for one host. Recording, faults, latency and gzip are done for it. */
export type Service = {
  /** Asked twice: when the headers arrive, with an empty body, and again with the whole body. */
  name(request: RecordedRequest): string;
  /** Sets the request's `units` and `applied`. A thrown `GoogleError` becomes the reply. */
  answer(request: RecordedRequest, runPart: RunPart): Reply | Promise<Reply>;
};

export function json(value: unknown, status = 200): Reply {
  const headers = { "content-type": "application/json; charset=UTF-8" };
  return { status, headers, body: JSON.stringify(value) };
}

export function urlOf({ host, url }: RecordedRequest): URL {
  return new URL(`https://${host}${url.startsWith("/") ? "" : "/"}${url}`);
}
