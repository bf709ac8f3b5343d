import type { Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  HostedLabel,
  HostedLabels,
  hostedEndpoint,
  LIST_LABELS,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Label, LabelSettings } from "../labels/model.ts";
import { knownVisibility } from "../labels/schemas.ts";
import type { Mailbox } from "../mailbox.ts";

const LABEL_KEYS = ["displayName", "labelListVisibility", "messageListVisibility"];

const CREATE_LABEL = hostedEndpoint("create_label", "changes", {
  units: 5,
  scopes: ["labels"],
  argumentKeys: [...LABEL_KEYS, "autoCreateParentLabels"],
});
const UPDATE_LABEL = hostedEndpoint("update_label", "changes", {
  units: 5,
  scopes: ["labels"],
  argumentKeys: [...LABEL_KEYS, "labelId"],
});

export const labels: OperationsFor<Mailbox> = {
  listLabels: { endpoints: [LIST_LABELS], run: listLabels },
  probe: { endpoints: [LIST_LABELS], run: async (session) => void (await listLabels(session)) },

  createLabel: {
    endpoints: [CREATE_LABEL],
    async run(session, settings) {
      const args = { ...labelArguments(settings), autoCreateParentLabels: false };
      return (await callHosted(session, CREATE_LABEL, args, HostedLabel)).labelId;
    },
  },

  updateLabel: {
    endpoints: [UPDATE_LABEL],
    async run(session, labelId, settings) {
      await callHosted(
        session,
        UPDATE_LABEL,
        { labelId, ...labelArguments(settings) },
        HostedLabel,
      );
    },
  },
};

async function listLabels(session: Session): Promise<Label[]> {
  const listed = await callHosted(session, LIST_LABELS, {}, HostedLabels);
  return listed.labels.map(
    ({ labelId, name, labelType, labelListVisibility, messageListVisibility }) => ({
      id: labelId,
      name,
      type: labelType?.toLowerCase(),
      ...knownVisibility(camelCase(labelListVisibility), camelCase(messageListVisibility)),
    }),
  );
}

function labelArguments({
  name,
  labelListVisibility,
  messageListVisibility,
}: Partial<LabelSettings>): object {
  return {
    displayName: name,
    labelListVisibility: constantCase(labelListVisibility),
    messageListVisibility: constantCase(messageListVisibility),
  };
}

/** Google's MCP server spells REST's `labelShow` as `LABEL_SHOW`. */
function constantCase(word?: string): string | undefined {
  return word?.replace(/[A-Z]/g, "_$&").toUpperCase();
}

function camelCase(word?: string): string | undefined {
  return word?.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}
