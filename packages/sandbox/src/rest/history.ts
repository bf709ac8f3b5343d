import type { Change } from "../mailbox/history.ts";
import { GoogleError } from "../net/google-error.ts";
import { pageSizeOf } from "./listing.ts";
import { type Call, type Method, READ_METADATA } from "./method.ts";
import { unlessEmpty } from "./shapes.ts";

const KEYS: Record<Change["kind"], string> = {
  messageAdded: "messagesAdded",
  messageDeleted: "messagesDeleted",
  labelAdded: "labelsAdded",
  labelRemoved: "labelsRemoved",
};

export const historyMethod: Method = {
  name: "history.list",
  http: "GET /history",
  scopes: READ_METADATA,
  units: 2,
  returns: "HistoryList",
  run: listHistory,
};

function listHistory({ mailbox, query, settings }: Call): object {
  const start = query.get("startHistoryId") ?? "";
  const after = query.get("pageToken") || start;
  const kinds = query.getAll("historyTypes");
  const labelId = query.get("labelId");
  if (!/^\d+$/.test(start)) throw new GoogleError(400, "Missing or invalid startHistoryId");
  if (!/^\d+$/.test(after)) throw new GoogleError(400, "Invalid pageToken");
  if (!kinds.every((kind) => Object.hasOwn(KEYS, kind))) {
    throw new GoogleError(400, "Invalid value at 'history_types'");
  }

  const { history } = mailbox.store;
  const changes = history
    .since(Number(start))
    .filter(({ id, kind }) => id > Number(after) && (kinds.length === 0 || kinds.includes(kind)))
    .filter(
      ({ message, labelIds }) => !labelId || [...message.labelIds, ...labelIds].includes(labelId),
    );
  const page = changes.slice(0, Math.min(pageSizeOf(query), settings.historyPageSize));
  return {
    history: unlessEmpty(page.map(toRecord)),
    nextPageToken: changes.length > page.length ? String(page.at(-1)?.id) : undefined,
    historyId: String(history.latestId),
  };
}

function toRecord({ id, kind, message, labelIds }: Change): object {
  const reference = { id: message.id, threadId: message.threadId };
  const labelled = { ...reference, labelIds: unlessEmpty(message.labelIds) };
  return {
    id: String(id),
    messages: [reference],
    [KEYS[kind]]: [{ message: labelled, labelIds: unlessEmpty(labelIds) }],
  };
}
