import * as v from "valibot";
import { ToolError } from "./errors.ts";

const TOKEN_PREFIX = "before:";

export const PAGE_INPUT = {
  pageSize: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(50)), 20),
  pageToken: v.optional(v.string()),
};

export const LIST_INPUT = { query: v.optional(v.string()), ...PAGE_INPUT };

export function pageOf<Item extends { position: string }>(
  newestFirst: Item[],
  { pageSize, pageToken }: { pageSize: number; pageToken?: string },
): { page: Item[]; nextPageToken?: string } {
  const before = pageToken ? positionIn(pageToken) : undefined;
  const rest = newestFirst.filter(({ position }) => before === undefined || position < before);
  const page = rest.slice(0, pageSize);
  if (rest.length === page.length) return { page };
  const nextPageToken = Buffer.from(TOKEN_PREFIX + page.at(-1)?.position).toString("base64url");
  return { page, nextPageToken };
}

/** Counts the reasons for which messages were left out. */
export function omittedContent(reasons: (string | undefined)[]): object | undefined {
  const omittedReasonCounts = [...new Set(reasons)]
    .filter((reason) => reason !== undefined)
    .map((reason) => ({ reason, omittedCount: reasons.filter((each) => each === reason).length }));
  return omittedReasonCounts.length > 0 ? { omittedReasonCounts } : undefined;
}

function positionIn(pageToken: string): string {
  const text = Buffer.from(pageToken, "base64url").toString();
  if (!text.startsWith(TOKEN_PREFIX)) throw new ToolError("Invalid pageToken.");
  return text.slice(TOKEN_PREFIX.length);
}
