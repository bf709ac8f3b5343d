import { read, type Session } from "@triptych-mcp/core/google";
import { GmailLabels } from "@triptych-mcp/core/google/rest";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Label } from "../mailbox.ts";
import { LABELS_LIST } from "./endpoints.ts";

export async function listLabels(session: Session): Promise<Label[]> {
  const query = { fields: "labels(id,name,type)" };
  const { labels } = await read(session, { endpoint: LABELS_LIST, query, reply: GmailLabels });
  return labels.map(({ id, name, type }) => ({
    labelId: id,
    name,
    labelType: type === "user" ? "USER" : "SYSTEM",
  }));
}

/** Read afresh beside each request: it costs one unit and no time, and is never out of date. */
export async function readLabelNames(session: Session): Promise<LabelNames> {
  return labelNames(await listLabels(session));
}
