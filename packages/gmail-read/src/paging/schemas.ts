import * as v from "valibot";

export const PARTIAL_OUTPUT = {
  nextPageToken: v.optional(v.string()),
  note: v.optional(v.string()),
};

export const Omitted = v.optional(v.array(v.object({ reason: v.string(), count: v.number() })));

export const LISTING_OUTPUT = {
  nextPageToken: v.optional(v.string()),
  failed: v.optional(v.array(v.object({ id: v.string(), category: v.string() }))),
  omitted: Omitted,
  retryAfterSeconds: v.optional(v.number()),
  note: v.optional(v.string()),
};
