import { read, type Session } from "@triptych-mcp/core/google";
import { GmailLabels, LABELS_LIST } from "@triptych-mcp/core/google/rest";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Label } from "../model.ts";

export const labels = {
  listLabels: { endpoints: [LABELS_LIST], run: listLabels },
};

async function listLabels(session: Session): Promise<Label[]> {
  const query = { fields: "labels(id,name,type)" };
  const listed = await read(session, { endpoint: LABELS_LIST, query, reply: GmailLabels });
  return listed.labels.map(({ id, name, type }) => ({
    labelId: id,
    name,
    labelType: type === "user" ? "USER" : "SYSTEM",
  }));
}

/** Read afresh beside each request: it costs one unit and no time, and is never out of date. */
export async function readLabelNames(session: Session): Promise<LabelNames> {
  return labelNames(await listLabels(session));
}
