import * as v from "valibot";
import { matches, toPage } from "./listing.ts";
import { type Call, COMPOSE, type Method, parseJson } from "./method.ts";
import { toMessage, toReference } from "./shapes.ts";
import { submissionOf } from "./submission.ts";

const READ_DRAFTS = [...COMPOSE, "gmail.readonly"];

export const draftMethods: Method[] = [
  {
    name: "drafts.list",
    http: "GET /drafts",
    scopes: READ_DRAFTS,
    units: 5,
    returns: "DraftList",
    run(call): object {
      const drafts = matches(call).filter(({ draftId }) => draftId !== undefined);
      return toPage("drafts", drafts, call.query, ({ draftId, id, threadId }) => ({
        id: draftId,
        message: { id, threadId },
      }));
    },
  },
  {
    name: "drafts.get",
    http: "GET /drafts/{id}",
    scopes: READ_DRAFTS,
    units: 20,
    unitsWithBody: 60,
    returns: "Draft",
    run: ({ mailbox, id, query }) => ({ id, message: toMessage(mailbox.draft(id), query) }),
  },
  {
    name: "drafts.create",
    http: "POST /drafts",
    scopes: COMPOSE,
    units: 10,
    uploads: true,
    returns: "Draft",
    run: (call) => save(call),
  },
  {
    name: "drafts.update",
    http: "PUT /drafts/{id}",
    scopes: COMPOSE,
    units: 15,
    uploads: true,
    returns: "Draft",
    run: (call) => save(call, call.id),
  },
  {
    name: "drafts.delete",
    http: "DELETE /drafts/{id}",
    scopes: COMPOSE,
    units: 10,
    run: ({ mailbox, id }) => mailbox.store.remove(mailbox.draft(id)),
  },
  {
    name: "drafts.send",
    http: "POST /drafts/send",
    scopes: COMPOSE,
    sends: true,
    units: 100,
    returns: "Message",
    async run({ mailbox, request }): Promise<object> {
      const { id } = parseJson(v.object({ id: v.string() }), request.body);
      return toReference(await mailbox.sendDraft(id));
    },
  },
];

async function save(call: Call, draftId?: string): Promise<object> {
  const message = await call.mailbox.saveDraft(submissionOf(call, "draft"), draftId);
  return { id: message.draftId, message: toReference(message) };
}
