import { escapeHtml } from "../html.ts";
import type { StoredMessage } from "../mailbox/message.ts";
import { onePerThread } from "../mailbox/search.ts";
import { GoogleError } from "../net/google-error.ts";
import { changeLabels } from "./label-change.ts";
import { matches, toPage } from "./listing.ts";
import { type Call, FULL_ACCESS_ONLY, type Method, MODIFY, READ_METADATA } from "./method.ts";
import { formatOf, toMessage, toReference } from "./shapes.ts";

export const threadMethods: Method[] = [
  {
    name: "threads.list",
    http: "GET /threads",
    scopes: READ_METADATA,
    units: 10,
    returns: "ThreadList",
    run: (call) =>
      toPage("threads", onePerThread(matches(call)), call.query, ({ threadId, snippet }) => ({
        id: threadId,
        snippet: escapeHtml(snippet),
        historyId: historyIdOf(call.mailbox.store.thread(threadId)),
      })),
  },
  {
    name: "threads.get",
    http: "GET /threads/{id}",
    scopes: READ_METADATA,
    units: 40,
    unitsWithBody: 120,
    returns: "Thread",
    run({ mailbox, id, query }): object {
      if (formatOf(query) === "raw") throw new GoogleError(400, "Invalid value at 'format'");
      const thread = mailbox.store.thread(id);
      const messages = thread.map((message) => toMessage(message, query));
      return { id, historyId: historyIdOf(thread), messages };
    },
  },
  change("modify", 10, changeLabels),
  change("trash", 20, ({ mailbox }, messages) => mailbox.trash(messages)),
  change("untrash", 10, ({ mailbox }, messages) => mailbox.untrash(messages)),
  {
    name: "threads.delete",
    http: "DELETE /threads/{id}",
    scopes: FULL_ACCESS_ONLY,
    units: 20,
    run({ mailbox: { store }, id }): void {
      for (const message of store.thread(id)) store.remove(message);
    },
  },
];

function change(
  verb: string,
  units: number,
  apply: (call: Call, messages: StoredMessage[]) => void,
): Method {
  return {
    name: `threads.${verb}`,
    http: `POST /threads/{id}/${verb}`,
    scopes: MODIFY,
    units,
    returns: "Thread",
    run(call): object {
      const thread = call.mailbox.store.thread(call.id);
      apply(call, thread);
      return { id: call.id, messages: thread.map(toReference) };
    },
  };
}

function historyIdOf(thread: StoredMessage[]): string {
  return String(thread.reduce((latest, { historyId }) => Math.max(latest, historyId), 0));
}
