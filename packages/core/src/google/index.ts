export type { Reply } from "../net/reply.ts";
export { Account, userAgent } from "./account.ts";
export { change } from "./change.ts";
export { type ApiRequest, type Endpoint, jsonBody, restEndpoint } from "./endpoint.ts";
export { isRequestQuota } from "./limits.ts";
export { read } from "./read.ts";
export type { Session } from "./session.ts";
export { GoogleId, Identified, LARGE_REPLY_BYTES, listOrEmpty } from "./shapes.ts";
