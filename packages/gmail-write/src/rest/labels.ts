import { Failure } from "@triptych-mcp/core/base";
import {
  type ApiRequest,
  change,
  Identified,
  jsonBody,
  type Reply,
  read,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import { GmailLabels, LABELS_LIST, Nothing } from "@triptych-mcp/core/google/rest";
import type { Label, LabelSettings } from "../labels/model.ts";
import { knownVisibility } from "../labels/schemas.ts";

const LABELS_CREATE = restEndpoint("labels.create", "POST", "/labels", {
  units: 5,
  scopes: ["labels"],
});
const LABELS_PATCH = restEndpoint("labels.patch", "PATCH", "/labels/{id}", {
  units: 5,
  scopes: ["labels"],
});
const LABELS_DELETE = restEndpoint("labels.delete", "DELETE", "/labels/{id}", {
  units: 5,
  scopes: ["labels"],
});

export const labels = {
  listLabels: { endpoints: [LABELS_LIST], run: listLabels },

  probe: {
    endpoints: [LABELS_LIST],
    run: async (session: Session): Promise<undefined> => void (await listLabels(session)),
  },

  createLabel: {
    endpoints: [LABELS_CREATE],
    async run(session: Session, settings: LabelSettings): Promise<string> {
      return (await change(session, { endpoint: LABELS_CREATE, ...labelRequest(settings) })).id;
    },
  },

  updateLabel: {
    endpoints: [LABELS_PATCH],
    async run(session: Session, id: string, settings: Partial<LabelSettings>): Promise<void> {
      await change(session, { endpoint: LABELS_PATCH, ids: { id }, ...labelRequest(settings) });
    },
  },

  deleteLabel: {
    endpoints: [LABELS_DELETE],
    async run(session: Session, id: string): Promise<void> {
      await change(session, { endpoint: LABELS_DELETE, ids: { id }, reply: Nothing });
    },
  },
};

async function listLabels(session: Session): Promise<Label[]> {
  const listed = await read(session, { endpoint: LABELS_LIST, reply: GmailLabels });
  return listed.labels.map(({ id, name, type, labelListVisibility, messageListVisibility }) => ({
    id,
    name,
    type,
    ...knownVisibility(labelListVisibility, messageListVisibility),
  }));
}

function labelRequest(
  settings: Partial<LabelSettings>,
): Omit<ApiRequest<{ id: string }>, "endpoint"> {
  return { body: jsonBody(settings), reply: Identified, refusal: reservedName };
}

/** Gmail keeps more names than it lists as labels, such as `Muted`, and translations of them. */
function reservedName({ status, text }: Reply): Failure | undefined {
  if (status !== 400 || !/label name/i.test(text)) return undefined;
  const message = "Gmail reserves that name, or cannot use it for a label. Choose another.";
  return new Failure("rejected", message, { httpStatus: status });
}
