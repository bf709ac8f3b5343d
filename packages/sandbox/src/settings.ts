/** How the fake Google behaves. Each value is read at use, so it can be changed while running. */
export type Settings = {
  /** The least time that an HTTP round trip takes. */
  latencyMs: number;
  quotaPerMinute: number;
  /** Calls in flight at once. Each part of a batch is one. */
  maxConcurrent: number;
  /** When false, Gmail answers 403 `accessNotConfigured`. */
  apiEnabled: boolean;
  historyPageSize: number;
};
