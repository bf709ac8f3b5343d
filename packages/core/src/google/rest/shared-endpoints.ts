// The reads that both the reader and the writer make. Any other endpoint is declared beside its
// operation, in the one server that may use it.
import { restEndpoint } from "../endpoint.ts";

export const MESSAGES_LIST = restEndpoint("messages.list", "GET", "/messages", {
  units: 5,
  scopes: ["readonly"],
});
export const MESSAGES_GET = restEndpoint("messages.get", "GET", "/messages/{id}", {
  units: 20,
  fullUnits: 60,
  scopes: ["readonly"],
});
export const THREADS_GET = restEndpoint("threads.get", "GET", "/threads/{id}", {
  units: 40,
  fullUnits: 120,
  scopes: ["readonly"],
});
export const ATTACHMENTS_GET = restEndpoint(
  "attachments.get",
  "GET",
  "/messages/{messageId}/attachments/{id}",
  { units: 20, scopes: ["readonly"] },
);
export const DRAFTS_GET = restEndpoint("drafts.get", "GET", "/drafts/{id}", {
  units: 20,
  fullUnits: 60,
  scopes: ["readonly", "compose"],
});
export const LABELS_LIST = restEndpoint("labels.list", "GET", "/labels", {
  units: 1,
  scopes: ["readonly", "labels"],
});
export const SEND_AS_LIST = restEndpoint("sendAs.list", "GET", "/settings/sendAs", {
  units: 1,
  scopes: ["readonly"],
});

export const PROFILE_GET = restEndpoint("getProfile", "GET", "/profile", {
  units: 1,
  scopes: ["readonly", "compose"],
});
