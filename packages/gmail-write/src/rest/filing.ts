import { Failure, orFailure } from "@triptych-mcp/core/base";
import {
  type ApiRequest,
  change,
  type Endpoint,
  GoogleId,
  Identified,
  jsonBody,
  listOrEmpty,
  restEndpoint,
  type Session,
} from "@triptych-mcp/core/google";
import {
  BATCH_OF_CHANGES,
  BATCH_SIZE,
  changeBatch,
  inChunks,
  MESSAGES_LIST,
  matchingIds,
  Nothing,
} from "@triptych-mcp/core/google/rest";
import type { Operation } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { ItemOutcome, LabelChange, Target } from "../labels/model.ts";
import { outcomeOfAll } from "../labels/report.ts";

const THREADS_MODIFY = restEndpoint("threads.modify", "POST", "/threads/{id}/modify", {
  units: 10,
  scopes: ["modify"],
});
const MESSAGES_BATCH_MODIFY = restEndpoint(
  "messages.batchModify",
  "POST",
  "/messages/batchModify",
  {
    units: 50,
    scopes: ["modify"],
  },
);
const THREADS_TRASH = restEndpoint("threads.trash", "POST", "/threads/{id}/trash", {
  units: 20,
  scopes: ["modify"],
});
const THREADS_UNTRASH = restEndpoint("threads.untrash", "POST", "/threads/{id}/untrash", {
  units: 10,
  scopes: ["modify"],
});
const MESSAGES_TRASH = restEndpoint("messages.trash", "POST", "/messages/{id}/trash", {
  units: 20,
  scopes: ["modify"],
});
const MESSAGES_UNTRASH = restEndpoint("messages.untrash", "POST", "/messages/{id}/untrash", {
  units: 5,
  scopes: ["modify"],
});

const IDS_PER_BULK_REQUEST = 1000;

const Labelled = v.object({ labelIds: listOrEmpty(v.string()) });
const Restored = v.object({ id: GoogleId, ...Labelled.entries, messages: listOrEmpty(Labelled) });

export const filing = {
  findMessageIds: { endpoints: [MESSAGES_LIST], run: matchingIds },

  /** Each step is one dispatch, made only when the caller asks for the next. */
  relabel: {
    endpoints: [THREADS_MODIFY, MESSAGES_BATCH_MODIFY, BATCH_OF_CHANGES],
    run: (
      session: Session,
      target: Target,
      ids: string[],
      labels: LabelChange,
    ): AsyncIterable<ItemOutcome[]> =>
      (target === "thread" ? relabelThreads : relabelMessages)(session, ids, labels),
  },

  trashThread: trashing(THREADS_TRASH),
  trashMessage: trashing(MESSAGES_TRASH),
  untrashThread: untrashing(THREADS_UNTRASH),
  untrashMessage: untrashing(MESSAGES_UNTRASH),
};

function trashing(endpoint: Endpoint): Operation<[id: string], Promise<void>> {
  return {
    endpoints: [endpoint],
    async run(session, id) {
      await change(session, { endpoint, ids: { id }, reply: Identified });
    },
  };
}

function untrashing(endpoint: Endpoint): Operation<[id: string], Promise<{ inInbox: boolean }>> {
  return {
    endpoints: [endpoint],
    async run(session, id) {
      const restored = await change(session, { endpoint, ids: { id }, reply: Restored });
      const all = [restored, ...restored.messages];
      return { inInbox: all.some(({ labelIds }) => labelIds.includes("INBOX")) };
    },
  };
}

async function* relabelThreads(
  session: Session,
  ids: string[],
  labels: LabelChange,
): AsyncIterable<ItemOutcome[]> {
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
): AsyncIterable<ItemOutcome[]> {
  for (const chunk of inChunks(ids, IDS_PER_BULK_REQUEST)) {
    const body = jsonBody({ ids: chunk, ...labels });
    yield outcomeOfAll(
      chunk,
      change(session, { endpoint: MESSAGES_BATCH_MODIFY, body, reply: Nothing }),
      "submitted",
    );
  }
}
