import * as v from "valibot";
import { GoogleId, listOrEmpty } from "../rest/shapes.ts";

export const HostedLabel = v.object({
  labelId: GoogleId,
  name: v.optional(v.string(), ""),
  labelType: v.optional(v.string()),
  labelListVisibility: v.optional(v.string()),
  messageListVisibility: v.optional(v.string()),
});

export const HostedLabels = v.object({ labels: listOrEmpty(HostedLabel) });
