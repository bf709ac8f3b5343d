import type { Session } from "@triptych-mcp/core/google";
import { callHosted, HostedLabels, LIST_LABELS } from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "../model.ts";

export const labels: OperationsFor<Mailbox> = {
  listLabels: { endpoints: [LIST_LABELS], run: listLabels },
  probe: { endpoints: [LIST_LABELS], run: async (session) => void (await listLabels(session)) },
};

export function withLabelNames<T>(session: Session, work: Promise<T>): Promise<[T, LabelNames]> {
  return Promise.all([work, listLabels(session).then(labelNames)]);
}

async function listLabels(session: Session): Promise<Label[]> {
  const listed = await callHosted(session, LIST_LABELS, {}, HostedLabels);
  return listed.labels.map(({ labelId, name, labelType }) => ({
    labelId,
    name,
    labelType: labelType === "USER" ? "USER" : "SYSTEM",
  }));
}
