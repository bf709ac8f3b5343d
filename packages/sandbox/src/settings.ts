import type { RestAssumption } from "./rest/breaches.ts";

/** How the fake Google behaves. Each value is read at use, so it can be changed while running. */
export type Settings = {
  /** The least time that an HTTP round trip takes. */
  latencyMs: number;
  /** Units in any one minute, and in any 24 hours. */
  quotaPerMinute: number;
  quotaPerDay: number;
  /** Messages sent in any 24 hours. */
  sendsPerDay: number;
  /** Calls in flight at once. Each part of a batch is one. */
  maxConcurrent: number;
  /** When false, Gmail answers 403 `accessNotConfigured`. */
  apiEnabled: boolean;
  historyPageSize: number;
  /** The reported facts that the REST API goes against. `rest/breaches.ts` says what each does. */
  broken: RestAssumption[];
};
