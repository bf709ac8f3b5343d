import { Failure, orFailure } from "@triptych-mcp/core/base";
import {
  type ApiRequest,
  change,
  jsonBody,
  type Reply,
  read,
  type Session,
} from "@triptych-mcp/core/google";
import {
  BATCH_SIZE,
  changeBatch,
  GmailLabels,
  GoogleId,
  Identified,
  inChunks,
  listOrEmpty,
  matchingIds,
} from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { fateOfAll } from "../labels/report.ts";
import { knownVisibility } from "../labels/schemas.ts";
import type { Fate, LabelChange, Mailbox } from "../mailbox.ts";
import {
  LABELS_CREATE,
  LABELS_DELETE,
  LABELS_LIST,
  LABELS_PATCH,
  MESSAGES_BATCH_MODIFY,
  MESSAGES_LIST,
  THREADS_MODIFY,
  TRASH,
  UNTRASH,
} from "./endpoints.ts";

const IDS_PER_BULK_REQUEST = 1000;

/** Gmail answers a deletion or a bulk change with nothing, so anything more is not its answer. */
const Nothing = v.strictObject({});
const Labelled = v.object({ labelIds: listOrEmpty(v.string()) });
const Restored = v.object({ id: GoogleId, ...Labelled.entries, messages: listOrEmpty(Labelled) });

export function restMailbox(session: Session): Mailbox {
  return {
    createDraft: async (draft) => (await import("./create-draft.ts")).createDraft(session, draft),
    updateDraft: async (id, edit) =>
      (await import("./update-draft.ts")).updateDraft(session, id, edit),

    async listLabels() {
      const { labels } = await read(session, { endpoint: LABELS_LIST, reply: GmailLabels });
      return labels.map(({ id, name, type, labelListVisibility, messageListVisibility }) => ({
        id,
        name,
        type,
        ...knownVisibility(labelListVisibility, messageListVisibility),
      }));
    },

    async createLabel(settings) {
      await change(session, {
        endpoint: LABELS_CREATE,
        body: jsonBody(settings),
        reply: Identified,
        refusal: reservedName,
      });
    },

    async updateLabel(id, settings) {
      await change(session, {
        endpoint: LABELS_PATCH,
        ids: { id },
        body: jsonBody(settings),
        reply: Identified,
        refusal: reservedName,
      });
    },

    async deleteLabel(id) {
      await change(session, { endpoint: LABELS_DELETE, ids: { id }, reply: Nothing });
    },

    findMessageIds: (query, most) => matchingIds(session, MESSAGES_LIST, query, most),
    relabel: (target, ids, labels) =>
      (target === "thread" ? relabelThreads : relabelMessages)(session, ids, labels),

    async trash(target, id) {
      await change(session, { endpoint: TRASH[target], ids: { id }, reply: Identified });
    },

    async untrash(target, id) {
      const restored = await change(session, {
        endpoint: UNTRASH[target],
        ids: { id },
        reply: Restored,
      });
      return {
        inInbox: [restored, ...restored.messages].some(({ labelIds }) =>
          labelIds.includes("INBOX"),
        ),
      };
    },
  };
}

/** Gmail keeps more names than it lists as labels, such as `Muted`, and translations of them. */
function reservedName({ status, text }: Reply): Failure | undefined {
  if (status !== 400 || !/label name/i.test(text)) return undefined;
  const message = "Gmail reserves that name, or cannot use it for a label. Choose another.";
  return new Failure("rejected", message, { httpStatus: status });
}

async function* relabelThreads(
  session: Session,
  ids: string[],
  labels: LabelChange,
): AsyncIterable<Fate[]> {
  const request = (id: string): ApiRequest<unknown> => ({
    endpoint: THREADS_MODIFY,
    ids: { id },
    query: { fields: "id" },
    body: jsonBody(labels),
    reply: Identified,
  });
  for (const chunk of inChunks(ids, BATCH_SIZE)) {
    const results = await orFailure(changeBatch(session, chunk.map(request)));
    yield chunk.map((id, index) => {
      const result = results instanceof Failure ? results : results[index];
      return { id, outcome: result instanceof Failure ? result : "applied" };
    });
  }
}

async function* relabelMessages(
  session: Session,
  ids: string[],
  labels: LabelChange,
): AsyncIterable<Fate[]> {
  for (const chunk of inChunks(ids, IDS_PER_BULK_REQUEST)) {
    const body = jsonBody({ ids: chunk, ...labels });
    yield fateOfAll(
      chunk,
      change(session, { endpoint: MESSAGES_BATCH_MODIFY, body, reply: Nothing }),
      "submitted",
    );
  }
}
