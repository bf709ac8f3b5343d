import type { ApiRequest, Endpoint } from "@triptych-mcp/core/google";
import { GmailMessage, GoogleId, LARGE_REPLY_BYTES } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";

/** The whole MIME tree, or the headers alone: all of them, or only those named. */
export type Depth = "full" | "headers" | string[];

/** Enough for a row of a listing. */
export const ROW_HEADERS = ["From", "Subject"];

export const GmailThread = v.object({ id: GoogleId, messages: v.array(GmailMessage) });

const MESSAGE_FIELDS = "id,threadId,labelIds,snippet,internalDate,payload";

/** A request for one thread, message or draft. Gmail prices the full format at three times the rest. */
export function itemRequest<T>(
  endpoint: Endpoint,
  reply: v.GenericSchema<unknown, T>,
  id: string,
  depth: Depth,
): ApiRequest<T> {
  const fields = {
    "threads.get": `id,messages(${MESSAGE_FIELDS})`,
    "drafts.get": `id,message(${MESSAGE_FIELDS})`,
  }[endpoint.name];
  const request = { endpoint, reply, ids: { id } };
  const query = { fields: fields ?? MESSAGE_FIELDS };
  if (depth === "full") {
    const cost = { quotaUnits: endpoint.quotaUnits * 3, maxReplyBytes: LARGE_REPLY_BYTES };
    return { ...request, ...cost, query: { ...query, format: "full" } };
  }
  const metadataHeaders = depth === "headers" ? undefined : depth;
  return { ...request, query: { ...query, format: "metadata", metadataHeaders } };
}
