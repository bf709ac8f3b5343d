import { Omitted } from "@triptych-mcp/core/google/hosted";
import * as v from "valibot";
import type { Search } from "../model.ts";

const LONGEST_PAGE = 50;

export const PAGE_REPLY = { nextPageToken: v.optional(v.string()), omittedContent: Omitted };

export function pageArguments({ query, pageSize, pageToken }: Search): object {
  return { query, pageSize: Math.min(pageSize, LONGEST_PAGE), pageToken };
}
