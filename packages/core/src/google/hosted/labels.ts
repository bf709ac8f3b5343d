import * as v from "valibot";
import { GoogleId, listOrEmpty } from "../shapes.ts";
import { hostedEndpoint } from "./endpoint.ts";

export const LIST_LABELS = hostedEndpoint("list_labels", "reads", {
  units: 1,
  scopes: ["readonly", "labels"],
  argumentKeys: [],
});

export const HostedLabel = v.object({
  labelId: GoogleId,
  name: v.optional(v.string(), ""),
  labelType: v.optional(v.string()),
  labelListVisibility: v.optional(v.string()),
  messageListVisibility: v.optional(v.string()),
});

export const HostedLabels = v.object({ labels: listOrEmpty(HostedLabel) });
