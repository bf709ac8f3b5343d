import type { StoredMessage } from "../mailbox/message.ts";
import { search } from "../mailbox/search.ts";
import { GoogleError } from "../net/google-error.ts";
import type { Call } from "./method.ts";
import { unlessEmpty } from "./shapes.ts";

const DEFAULT_PAGE_SIZE = 100;
const MAX_PAGE_SIZE = 500;
/** What Gmail says whenever there is another page, however many match. */
const VAGUE_ESTIMATE = 201;

export function matches({ mailbox, query }: Call): StoredMessage[] {
  return search(mailbox, {
    query: query.get("q") ?? "",
    labelIds: query.getAll("labelIds"),
    includeSpamTrash: query.get("includeSpamTrash") === "true",
  });
}

export function pageSizeOf(query: URLSearchParams): number {
  const asked = query.get("maxResults") ?? String(DEFAULT_PAGE_SIZE);
  if (!/^[1-9]\d*$/.test(asked)) throw new GoogleError(400, "Invalid maxResults");
  return Math.min(Number(asked), MAX_PAGE_SIZE);
}

/** One page of a list, newest first. A token marks a place, so it survives changes to the list. */
export function toPage(
  key: string,
  all: StoredMessage[],
  query: URLSearchParams,
  toItem: (message: StoredMessage) => object,
): object {
  const token = query.get("pageToken");
  if (token && !/^\d{16}[\da-f]{16}$/.test(token)) throw new GoogleError(400, "Invalid pageToken");
  const rest = token ? all.filter(({ position }) => position < token) : all;
  const page = rest.slice(0, pageSizeOf(query));
  const hasMore = rest.length > page.length;
  return {
    [key]: unlessEmpty(page.map(toItem)),
    nextPageToken: hasMore ? page.at(-1)?.position : undefined,
    resultSizeEstimate: hasMore ? VAGUE_ESTIMATE : page.length,
  };
}
