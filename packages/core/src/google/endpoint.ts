import * as v from "valibot";
import { Failure, invalidInput } from "../base/failure.ts";
import { isRecord, parseJson } from "../base/json.ts";
import type { ScopeName } from "../credentials/scopes.ts";
import type { Outgoing } from "../net/exchange.ts";
import { isSuccess, type Reply } from "../net/reply.ts";
import { refusalOf } from "./refusals.ts";

export const GMAIL_HOST = "gmail.googleapis.com";

/** What Google asks in return for an endpoint. */
export interface Terms {
  /** Quota units for each request. */
  units: number;
  /** The same for `format=full` or `raw`, where that costs more. */
  fullUnits?: number;
  /** Any one of these admits it, and so does a scope that covers one. */
  scopes: ScopeName[];
}

/** Something that a server may ask of Google. A server can reach only those that it declares. */
export interface Endpoint extends Terms {
  name: string;
  host: string;
  method: Outgoing["method"];
  /** With a `{name}` where an id goes. */
  path: string;
  changes: boolean;
  /** For a URL that many operations share: the arguments that this one may carry. */
  argumentKeys?: string[];
  /** Whether an outgoing body may leave, where the URL alone would allow too much. */
  permits?(body: string): boolean;
}

export interface ApiRequest<T> {
  endpoint: Endpoint;
  ids?: Record<string, string>;
  query?: Record<string, string | number | boolean | string[] | undefined>;
  headers?: Record<string, string>;
  body?: { type: string; content: string | Buffer };
  reply: v.GenericSchema<unknown, T>;
  /** Finds the JSON in a reply that may be something other than plain JSON. */
  unwrap?(reply: Reply): unknown;
  /** Maps a refusal that means something else here than at the REST API. */
  refusal?(reply: Reply): Failure | undefined;
  /** For a batch: the requests inside it, which are what it costs. */
  parts?: ApiRequest<unknown>[];
  maxReplyBytes?: number;
}

/** Declares a REST endpoint of the signed-in mailbox. Every method but GET is a change. */
export function restEndpoint(
  name: string,
  method: Endpoint["method"],
  path: string,
  terms: Terms,
): Endpoint {
  const full = `/gmail/v1/users/me${path}`;
  return { name, host: GMAIL_HOST, method, path: full, changes: method !== "GET", ...terms };
}

export function priceOf({ endpoint, query, parts }: ApiRequest<unknown>): number {
  if (parts) return parts.reduce((sum, part) => sum + priceOf(part), 0);
  const isFull = query?.format === "full" || query?.format === "raw";
  return (isFull && endpoint.fullUnits) || endpoint.units;
}

export function jsonBody(value: object): NonNullable<ApiRequest<unknown>["body"]> {
  return { type: "application/json", content: JSON.stringify(value) };
}

/** The request's URL, if it is declared. Every request passes here, the parts of a batch too. */
export function permittedUrl(request: ApiRequest<unknown>, declared: readonly Endpoint[]): URL {
  const { endpoint, ids = {}, query = {}, body } = request;
  if (!declared.includes(endpoint) || endpoint.permits?.(String(body?.content)) === false) {
    throw new Failure(
      "policy_refused",
      "This server does not declare that request, so it was not made. Report this as a bug.",
    );
  }
  const path = endpoint.path.replace(/\{(\w+)\}/g, (_, name: string) => pathSegment(ids[name]));
  const url = new URL(`https://${endpoint.host}${path}`);
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  }
  return url;
}

function pathSegment(id = ""): string {
  // Google would read what follows a bare colon as the name of a method.
  if (/^[\w=:-]{1,4096}$/.test(id)) return id.replaceAll(":", "%3A");
  throw invalidInput("An id holds characters that no Gmail id has. Get it through gmail-read.");
}

/** A reply's validated content, or what kind of failure it is. */
export function outcomeOf<T>(request: ApiRequest<T>, reply: Reply): T | Failure {
  if (!isSuccess(reply)) return request.refusal?.(reply) ?? refusalOf(reply);
  // Gmail answers some successes, and a list with nothing in it, with no body at all.
  const json = request.unwrap ? request.unwrap(reply) : parseJson(reply.text || "{}");
  const parsed = v.safeParse(request.reply, json, { abortEarly: true });
  const isSound = parsed.success && !isSomethingElse(json, request.reply);
  return isSound ? parsed.output : unreadableReply(reply.status);
}

/** An empty list has no key, so without this any JSON at all, even an error, would pass for one. */
function isSomethingElse(json: unknown, schema: v.GenericSchema): boolean {
  if (Array.isArray(json)) return true;
  if (!isRecord(json) || !("entries" in schema) || !isRecord(schema.entries)) return false;
  const [keys, expected] = [Object.keys(json), Object.keys(schema.entries)];
  if (keys.length === 0 || expected.length === 0) return false;
  return !keys.some((key) => key === "resultSizeEstimate" || expected.includes(key));
}

export function unreadableReply(httpStatus?: number): Failure {
  const message = "Google's reply could not be read. Try again shortly.";
  return new Failure("invalid_response", message, { httpStatus, retryable: true });
}
