import * as v from "valibot";
import type { StoredMessage } from "../mailbox/message.ts";
import { changeLabels } from "./label-change.ts";
import { matches, toPage } from "./listing.ts";
import {
  type Call,
  COMPOSE,
  FULL_ACCESS_ONLY,
  type Method,
  MODIFY,
  parseJson,
  READ,
  READ_METADATA,
} from "./method.ts";
import { toAttachment, toMessage, toReference } from "./shapes.ts";
import { submissionOf } from "./submission.ts";

const Ids = v.object({ ids: v.pipe(v.array(v.string()), v.nonEmpty(), v.maxLength(1000)) });

export const messageMethods: Method[] = [
  {
    name: "messages.list",
    http: "GET /messages",
    scopes: READ_METADATA,
    units: 5,
    returns: "MessageList",
    run: (call) =>
      toPage("messages", matches(call), call.query, ({ id, threadId }) => ({ id, threadId })),
  },
  {
    name: "messages.get",
    http: "GET /messages/{id}",
    scopes: READ_METADATA,
    units: 20,
    unitsWithBody: 60,
    returns: "Message",
    run: ({ mailbox, id, query }) => toMessage(mailbox.message(id), query),
  },
  {
    name: "attachments.get",
    http: "GET /messages/{id}/attachments/{attachmentId}",
    scopes: READ,
    units: 20,
    returns: "Body",
    run: ({ mailbox, id, attachmentId }) => toAttachment(mailbox.message(id), attachmentId),
  },
  change("modify", 5, changeLabels),
  change("trash", 20, ({ mailbox }, messages) => mailbox.trash(messages)),
  change("untrash", 5, ({ mailbox }, messages) => mailbox.untrash(messages)),
  {
    name: "messages.batchModify",
    http: "POST /messages/batchModify",
    scopes: MODIFY,
    units: 50,
    run: (call) => changeLabels(call, knownMessages(call)),
  },
  {
    name: "messages.send",
    http: "POST /messages/send",
    scopes: [...COMPOSE, "gmail.send"],
    sends: true,
    units: 100,
    uploads: true,
    returns: "Message",
    run: async (call) => toReference(await call.mailbox.send(submissionOf(call, "message"))),
  },
  {
    name: "messages.delete",
    http: "DELETE /messages/{id}",
    scopes: FULL_ACCESS_ONLY,
    units: 10,
    run: ({ mailbox, id }) => mailbox.store.remove(mailbox.message(id)),
  },
  {
    name: "messages.batchDelete",
    http: "POST /messages/batchDelete",
    scopes: FULL_ACCESS_ONLY,
    units: 50,
    run(call): void {
      for (const message of knownMessages(call)) call.mailbox.store.remove(message);
    },
  },
];

function change(
  verb: string,
  units: number,
  apply: (call: Call, messages: StoredMessage[]) => void,
): Method {
  return {
    name: `messages.${verb}`,
    http: `POST /messages/{id}/${verb}`,
    scopes: MODIFY,
    units,
    returns: "Message",
    run(call): object {
      const message = call.mailbox.message(call.id);
      apply(call, [message]);
      return toReference(message);
    },
  };
}

/** Gmail skips unknown ids without a word. */
function knownMessages({ mailbox, request }: Call): StoredMessage[] {
  const { ids } = parseJson(Ids, request.body);
  return [...new Set(ids)].flatMap((id) => mailbox.store.messages.get(id) ?? []);
}
