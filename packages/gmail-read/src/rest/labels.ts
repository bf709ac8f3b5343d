import { Failure } from "@triptych-mcp/core/base";
import { GoogleId, read, restEndpoint, type Session } from "@triptych-mcp/core/google";
import {
  BATCH_OF_READS,
  GmailLabels,
  LABELS_LIST,
  readBatch,
} from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Label, ThreadCounts } from "../model.ts";

const LABELS_GET = restEndpoint("labels.get", "GET", "/labels/{id}", {
  units: 1,
  scopes: ["readonly"],
});

const CountedLabel = v.object({
  id: GoogleId,
  threadsTotal: v.optional(v.number(), 0),
  threadsUnread: v.optional(v.number(), 0),
});

export const labels = {
  listLabels: { endpoints: [LABELS_LIST], run: listLabels },
  countThreads: { endpoints: [LABELS_GET, BATCH_OF_READS], run: countThreads },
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

/** By label id, for each label that still exists. Gmail's list has no counts. */
async function countThreads(session: Session, ids: string[]): Promise<Map<string, ThreadCounts>> {
  const requests = ids.map((id) => ({ endpoint: LABELS_GET, ids: { id }, reply: CountedLabel }));
  const counts = new Map<string, ThreadCounts>();
  for (const outcome of await readBatch(session, requests)) {
    if (!(outcome instanceof Failure)) {
      const { id, ...counted } = outcome;
      counts.set(id, counted);
    } else if (outcome.category !== "not_found") throw outcome;
  }
  return counts;
}

/** Read afresh beside each request: it costs one unit and no time, and is never out of date. */
export async function readLabelNames(session: Session): Promise<LabelNames> {
  return labelNames(await listLabels(session));
}
