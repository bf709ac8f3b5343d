import { listOrEmpty, type Session } from "@triptych-mcp/core/google";
import {
  Count,
  callHosted,
  HostedLabel,
  HostedLabels,
  type HostedMessage,
  LIST_LABELS,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import { type LabelNames, labelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Label } from "../model.ts";

const CountedLabels = v.object({
  labels: listOrEmpty(
    v.object({
      labelId: HostedLabel.entries.labelId,
      threadsTotal: v.optional(Count, 0),
      threadsUnread: v.optional(Count, 0),
    }),
  ),
});

export const labels: OperationsFor<Mailbox> = {
  listLabels: { endpoints: [LIST_LABELS], run: listLabels },
  countThreads: {
    endpoints: [LIST_LABELS],
    async run(session) {
      const listed = await callHosted(session, LIST_LABELS, {}, CountedLabels);
      return new Map(listed.labels.map(({ labelId, ...counts }) => [labelId, counts]));
    },
  },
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
