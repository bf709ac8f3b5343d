import { Failure, orFailure, unknownOutcome } from "@triptych-mcp/core/base";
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
  Nothing,
} from "@triptych-mcp/core/google/rest";
import type { Operation } from "@triptych-mcp/core/server";
import * as v from "valibot";
import {
  eachItem,
  type Group,
  type ItemOutcome,
  LABELS_OF_PLACE,
  type Place,
  type Target,
} from "../labels/model.ts";
import { outcomeOfAll, stopsTheRest } from "../labels/report.ts";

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
/** A message or a thread, as it stands after a change. */
const Changed = v.object({ id: GoogleId, ...Labelled.entries, messages: listOrEmpty(Labelled) });
type Changed = v.InferOutput<typeof Changed>;

export const filing = {
  /** Each step is one dispatch, made only when the caller asks for the next. */
  relabel: {
    endpoints: [THREADS_MODIFY, MESSAGES_BATCH_MODIFY, BATCH_OF_CHANGES],
    run: (session: Session, target: Target, groups: Group[]): AsyncIterable<ItemOutcome[]> =>
      (target === "thread" ? relabelThreads : relabelMessages)(session, groups),
  },

  moveThreads: {
    endpoints: [THREADS_TRASH, THREADS_MODIFY, THREADS_UNTRASH, BATCH_OF_CHANGES],
    run: moveThreads,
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
      const restored = await change(session, { endpoint, ids: { id }, reply: Changed });
      return { inInbox: has(restored, "INBOX") };
    },
  };
}

async function* relabelThreads(session: Session, groups: Group[]): AsyncIterable<ItemOutcome[]> {
  for (const chunk of inChunks(eachItem(groups), BATCH_SIZE)) {
    const requests = chunk.map(({ id, labels }) => ({
      ...threadRequest(THREADS_MODIFY, id),
      body: jsonBody(labels),
    }));
    yield (await changeThreads(session, requests)).map((changed) => ({
      ...outcomeOfThread(changed),
      staysDiscarded: staysDiscarded(changed),
    }));
  }
}

function staysDiscarded({ result }: ChangedThread): boolean {
  if (
    result instanceof Failure ||
    !result.messages.some(({ labelIds }) => labelIds.includes("INBOX"))
  )
    return false;
  return result.messages.every(({ labelIds }) => labelIds.some((id) => /^(TRASH|SPAM)$/.test(id)));
}

async function* relabelMessages(session: Session, groups: Group[]): AsyncIterable<ItemOutcome[]> {
  for (const { ids, labels } of groups) {
    for (const chunk of inChunks(ids, IDS_PER_BULK_REQUEST)) {
      const body = jsonBody({ ids: chunk, ...labels });
      yield outcomeOfAll(
        chunk,
        change(session, { endpoint: MESSAGES_BATCH_MODIFY, body, reply: Nothing }),
        "submitted",
      );
    }
  }
}

async function* moveThreads(
  session: Session,
  ids: string[],
  to: Place,
): AsyncIterable<ItemOutcome[]> {
  for (const chunk of inChunks(ids, BATCH_SIZE)) {
    const requests = chunk.map((id) =>
      to === "trash"
        ? threadRequest(THREADS_TRASH, id)
        : { ...threadRequest(THREADS_MODIFY, id), body: jsonBody(LABELS_OF_PLACE[to]) },
    );
    const moved = await changeThreads(session, requests);
    yield to === "inbox" ? finishUntrashing(session, moved) : moved.map(outcomeOfThread);
  }
}

/** A change of labels passes over drafts, which would be left to expire in Trash. */
async function finishUntrashing(session: Session, moved: ChangedThread[]): Promise<ItemOutcome[]> {
  const outcomes = moved.map(outcomeOfThread);
  const stuck = new Set(
    moved.flatMap(({ id, result }) =>
      result instanceof Failure || !has(result, "TRASH") ? [] : id,
    ),
  );
  if (stuck.size > 0 && !outcomes.some(stopsTheRest)) {
    const requests = [...stuck].map((id) => threadRequest(THREADS_UNTRASH, id));
    for (const { id, result } of await changeThreads(session, requests)) {
      if (!(result instanceof Failure)) stuck.delete(id);
    }
  }
  const halfDone = new Failure(
    "write_unknown_outcome",
    "A conversation is in the inbox, but part of it may still be in Trash. Use untrash_thread on it.",
  );
  return outcomes.map((each) => (stuck.has(each.id) ? { ...each, outcome: halfDone } : each));
}

interface ChangedThread {
  id: string;
  result: Changed | Failure;
}

type ThreadRequest = ApiRequest<Changed> & { ids: { id: string } };

function threadRequest(endpoint: Endpoint, id: string): ThreadRequest {
  return { endpoint, ids: { id }, query: { fields: "id,messages/labelIds" }, reply: Changed };
}

async function changeThreads(
  session: Session,
  requests: ThreadRequest[],
): Promise<ChangedThread[]> {
  const results = await orFailure(changeBatch(session, requests));
  return requests.map(({ ids: { id } }, index) => ({
    id,
    result:
      results instanceof Failure
        ? results
        : (results[index] ?? unknownOutcome("write_unknown_outcome")),
  }));
}

function outcomeOfThread({ id, result }: ChangedThread): ItemOutcome {
  return { id, outcome: result instanceof Failure ? result : "applied" };
}

function has(changed: Changed, labelId: string): boolean {
  return [changed, ...changed.messages].some(({ labelIds }) => labelIds.includes(labelId));
}
