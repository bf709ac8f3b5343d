import { unescape as percentDecode } from "node:querystring";
import type { RecordedRequest } from "../net/record.ts";
import { urlOf } from "../net/service.ts";
import { accountMethods } from "./account.ts";
import { draftMethods } from "./drafts.ts";
import { filterMethods } from "./filters.ts";
import { historyMethod } from "./history.ts";
import { labelMethods } from "./labels.ts";
import { messageMethods } from "./messages.ts";
import type { Method } from "./method.ts";
import { threadMethods } from "./threads.ts";

type Route = { method: Method; userId: string; id: string; attachmentId: string };

const PATTERNS = [
  ...threadMethods,
  ...messageMethods,
  ...draftMethods,
  ...labelMethods,
  ...accountMethods,
  ...filterMethods,
  historyMethod,
].map((method) => {
  const base = `${method.uploads ? "(?:/upload)?" : ""}/gmail/v1/users/{userId}`;
  const template = method.http.replace(" ", ` ${base}`);
  return { method, pattern: new RegExp(`^${template.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`) };
});

export function routeOf(request: RecordedRequest): Route | undefined {
  const line = `${request.method} ${urlOf(request).pathname}`;
  for (const { method, pattern } of PATTERNS) {
    const groups = pattern.exec(line)?.groups;
    if (!groups) continue;
    const { userId = "", id = "", attachmentId = "" } = groups;
    return { method, userId: percentDecode(userId), id: percentDecode(id), attachmentId };
  }
  return undefined;
}

export function isBatch(request: RecordedRequest): boolean {
  const isBatchPath = ["/batch/gmail/v1", "/batch"].includes(urlOf(request).pathname);
  return isBatchPath && request.method === "POST" && !request.inBatch;
}
