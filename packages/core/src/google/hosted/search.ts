import { hostedEndpoint } from "./endpoint.ts";

export const SEARCH_THREADS = hostedEndpoint("search_threads", "reads", {
  units: 700,
  scopes: ["readonly"],
  argumentKeys: ["query", "pageSize", "pageToken", "view", "includeTrash"],
});
