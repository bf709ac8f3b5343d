import { Failure, orFailure } from "@triptych-mcp/core/base";
import { GoogleId, listOrEmpty, read, restEndpoint, type Session } from "@triptych-mcp/core/google";
import { LABELS_LIST } from "@triptych-mcp/core/google/rest";
import * as v from "valibot";
import { nameLabels } from "../label-names.ts";
import type { Change, HistoryPage } from "../model.ts";
import { readLabelNames } from "./labels.ts";

const HISTORY_LIST = restEndpoint("history.list", "GET", "/history", {
  units: 2,
  scopes: ["readonly"],
});

export const HistoryId = v.pipe(v.string(), v.digits());

const Events = listOrEmpty(
  v.object({
    message: v.object({ id: GoogleId, threadId: GoogleId, labelIds: listOrEmpty(v.string()) }),
    labelIds: v.optional(v.array(v.string())),
  }),
);

const History = v.object({
  history: listOrEmpty(
    v.object({
      id: HistoryId,
      messagesAdded: Events,
      messagesDeleted: Events,
      labelsAdded: Events,
      labelsRemoved: Events,
    }),
  ),
  nextPageToken: v.optional(v.string()),
  historyId: HistoryId,
});

export const history = {
  listHistory: { endpoints: [HISTORY_LIST, LABELS_LIST], run: listHistory },
};

/** Undefined if Gmail no longer keeps history that old. */
async function listHistory(
  session: Session,
  since: string,
  pageToken?: string,
): Promise<HistoryPage | undefined> {
  const query = { startHistoryId: since, pageToken, maxResults: 500 };
  const [page, names] = await Promise.all([
    orFailure(read(session, { endpoint: HISTORY_LIST, query, reply: History })),
    readLabelNames(session),
  ]);
  if (page instanceof Failure) {
    if (page.category === "not_found") return undefined;
    throw page;
  }

  const changes = (type: Change["type"], events: v.InferOutput<typeof Events>): Change[] =>
    events.map(({ message, labelIds = message.labelIds }) => ({
      type,
      messageId: message.id,
      threadId: message.threadId,
      labels: nameLabels(labelIds, names),
    }));
  const records = page.history.map((record) => ({
    id: record.id,
    changes: [
      ...changes("added", record.messagesAdded),
      ...changes("labelsAdded", record.labelsAdded),
      ...changes("labelsRemoved", record.labelsRemoved),
      ...changes("deleted", record.messagesDeleted),
    ],
  }));
  return { records, nextPageToken: page.nextPageToken, position: page.historyId };
}
