import type { Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  HostedLabels,
  type HostedMessage,
  LIST_LABELS,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "../model.ts";

export const labels: OperationsFor<Mailbox> = {
  listLabels: { endpoints: [LIST_LABELS], run: listLabels },
  probe: { endpoints: [LIST_LABELS], run: async (session) => void (await listLabels(session)) },
};

/** Every request counts against the project's day, and a system label's id is already its name. */
export async function namesFor(
  session: Session,
  messages: HostedMessage[],
): Promise<LabelNames | undefined> {
  const hasUserLabel = messages.some(({ labelIds }) => labelIds.some((id) => /[^A-Z_]/.test(id)));
  return hasUserLabel ? labelNames(await listLabels(session)) : undefined;
}

async function listLabels(session: Session): Promise<Label[]> {
  const listed = await callHosted(session, LIST_LABELS, {}, HostedLabels);
  return listed.labels.map(({ labelId, name, labelType }) => ({
    labelId,
    name,
    labelType: labelType === "USER" ? "USER" : "SYSTEM",
  }));
}
