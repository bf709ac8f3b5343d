import { Failure } from "@triptych-mcp/core/base";
import type { ApiRequest, Endpoint } from "@triptych-mcp/core/google";
import { GoogleId, LARGE_REPLY_BYTES, type Session } from "@triptych-mcp/core/google";
import { DRAFTS_GET, GmailMessage, readBatch, THREADS_GET } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import type { Search, Unread } from "../model.ts";

/** The whole MIME tree, or the headers alone: all of them, or only those named. */
export type Depth = "full" | "headers" | string[];

/** Enough for a row of a listing. */
export const ROW_HEADERS = ["From", "Subject"];

export const GmailThread = v.object({ id: GoogleId, messages: v.array(GmailMessage) });

const MESSAGE_FIELDS = "id,threadId,labelIds,snippet,internalDate,payload";
const FIELDS = new Map([
  [THREADS_GET, `id,messages(${MESSAGE_FIELDS})`],
  [DRAFTS_GET, `id,message(${MESSAGE_FIELDS})`],
]);

/** A request for one thread, message or draft. */
export function itemRequest<T>(
  endpoint: Endpoint,
  reply: v.GenericSchema<unknown, T>,
  id: string,
  depth: Depth,
): ApiRequest<T> {
  const request = { endpoint, reply, ids: { id } };
  const query = { fields: FIELDS.get(endpoint) ?? MESSAGE_FIELDS };
  if (depth === "full") {
    return { ...request, maxReplyBytes: LARGE_REPLY_BYTES, query: { ...query, format: "full" } };
  }
  const metadataHeaders = depth === "headers" ? undefined : depth;
  return { ...request, query: { ...query, format: "metadata", metadataHeaders } };
}

export function pageQuery({ pageSize, pageToken }: Search): ApiRequest<unknown>["query"] {
  return { maxResults: pageSize, pageToken };
}

/** Reads each listed item in a batch. One that fails is there as its failure. */
export async function readEach<Found, Item>(
  session: Session,
  listed: { id: string }[],
  request: (id: string) => ApiRequest<Found>,
  toItem: (id: string, found: Found) => Item,
): Promise<(Item | Unread)[]> {
  const outcomes = await readBatch(
    session,
    listed.map(({ id }) => request(id)),
  );
  return outcomes.map((outcome, index) => {
    const id = listed[index]?.id ?? "";
    return outcome instanceof Failure ? { id, failure: outcome } : toItem(id, outcome);
  });
}
