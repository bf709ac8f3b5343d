import * as v from "valibot";
import { onePerThread } from "../mailbox/search.ts";
import { type Call, type Method, MODIFY, parseJson, READ_METADATA } from "./method.ts";

const READ_LABELS = [...READ_METADATA, "gmail.labels"];
const WRITE_LABELS = [...MODIFY, "gmail.labels"];

const Color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));
const WholeLabel = v.object({
  name: v.string(),
  labelListVisibility: v.optional(v.picklist(["labelShow", "labelShowIfUnread", "labelHide"])),
  messageListVisibility: v.optional(v.picklist(["show", "hide"])),
  color: v.optional(v.object({ textColor: Color, backgroundColor: Color })),
});

export const labelMethods: Method[] = [
  {
    name: "labels.list",
    http: "GET /labels",
    scopes: READ_LABELS,
    units: 1,
    returns: "LabelList",
    run: ({ mailbox }) => ({ labels: mailbox.labels() }),
  },
  {
    name: "labels.get",
    http: "GET /labels/{id}",
    scopes: READ_LABELS,
    units: 1,
    returns: "Label",
    run: withCounts,
  },
  {
    name: "labels.create",
    http: "POST /labels",
    scopes: WRITE_LABELS,
    units: 5,
    returns: "Label",
    run({ mailbox, request }): object {
      const label = parseJson(WholeLabel, request.body);
      // Unlike every other reply, this one leaves out the type.
      return { ...mailbox.labelList.create(label.name, label), type: undefined };
    },
  },
  {
    name: "labels.update",
    http: "PUT /labels/{id}",
    scopes: WRITE_LABELS,
    units: 5,
    returns: "Label",
    // A PUT replaces the label, so what it leaves out is reset.
    run: ({ mailbox, id, request }) =>
      mailbox.labelList.update(id, {
        labelListVisibility: "labelShow",
        messageListVisibility: "show",
        color: undefined,
        ...parseJson(WholeLabel, request.body),
      }),
  },
  {
    name: "labels.patch",
    http: "PATCH /labels/{id}",
    scopes: WRITE_LABELS,
    units: 5,
    returns: "Label",
    run: ({ mailbox, id, request }) =>
      mailbox.labelList.update(id, parseJson(v.partial(WholeLabel), request.body)),
  },
  {
    name: "labels.delete",
    http: "DELETE /labels/{id}",
    scopes: WRITE_LABELS,
    units: 5,
    run: ({ mailbox, id }) => mailbox.deleteLabel(id),
  },
];

function withCounts({ mailbox, id }: Call): object {
  const messages = mailbox.messages().filter(({ labelIds }) => labelIds.includes(id));
  const unread = messages.filter(({ labelIds }) => labelIds.includes("UNREAD"));
  return {
    ...mailbox.labelList.get(id),
    messagesTotal: messages.length,
    messagesUnread: unread.length,
    threadsTotal: onePerThread(messages).length,
    threadsUnread: onePerThread(unread).length,
  };
}
