import { GoogleError } from "../net/google-error.ts";

/** Each resource's fields. `name:Type` marks one that holds another resource. */
const RESOURCES = {
  Message: "id threadId labelIds snippet historyId internalDate sizeEstimate raw payload:Part",
  Part: "partId mimeType filename headers:Header body:Body parts:Part",
  Header: "name value",
  Body: "attachmentId size data",
  Thread: "id snippet historyId messages:Message",
  Draft: "id message:Message",
  MessageList: "messages:Message nextPageToken resultSizeEstimate",
  ThreadList: "threads:Thread nextPageToken resultSizeEstimate",
  DraftList: "drafts:Draft nextPageToken resultSizeEstimate",
  Label: `id name type messageListVisibility labelListVisibility color:Color
    messagesTotal messagesUnread threadsTotal threadsUnread`,
  Color: "textColor backgroundColor",
  LabelList: "labels:Label",
  Profile: "emailAddress messagesTotal threadsTotal historyId",
  HistoryList: "history:History nextPageToken historyId",
  History: `id messages:Message messagesAdded:Change messagesDeleted:Change
    labelsAdded:LabelChange labelsRemoved:LabelChange`,
  Change: "message:Message",
  LabelChange: "message:Message labelIds",
  FilterList: "filter:Filter",
  Filter: "id criteria:Criteria action:Action",
  Criteria: "from to subject query negatedQuery hasAttachment excludeChats size sizeComparison",
  Action: "addLabelIds removeLabelIds forward",
  SendAsList: "sendAs:SendAs",
  SendAs: `sendAsEmail displayName replyToAddress signature isPrimary isDefault treatAsAlias
    verificationStatus smtpMsa`,
};

export type Resource = keyof typeof RESOURCES;

/** The fields to keep. `*` keeps all that is there. */
export type Mask = Map<string, Mask>;

const FIELD_TYPES = new Map(
  Object.entries(RESOURCES).flatMap(([resource, fields]) =>
    fields.split(/\s+/).map((field): [string, string] => {
      const [name, type = ""] = field.split(":");
      return [`${resource}.${name}`, type];
    }),
  ),
);

/** Reads `a,b/c,d(e,f)`, and refuses bad syntax or a field that the resource lacks. */
export function parseMask(selector: string, resource: Resource): Mask {
  const tokens = selector.match(/\w+|\S/g) ?? [];
  const invalid = (): Error =>
    new GoogleError(400, `Invalid field selection ${selector}`, "invalidParameter");
  let next = 0;

  function accept(token: string): boolean {
    if (tokens[next] !== token) return false;
    next++;
    return true;
  }

  function list(mask: Mask, type: string): void {
    do path(mask, type);
    while (accept(","));
  }

  function path(mask: Mask, type: string): void {
    const name = tokens[next++] ?? "";
    const innerType = name === "*" ? "" : FIELD_TYPES.get(`${type}.${name}`);
    if (innerType === undefined) throw invalid();
    const inner: Mask = mask.get(name) ?? new Map();
    mask.set(name, inner);
    if (accept("/") || accept(".")) {
      path(inner, innerType);
    } else if (accept("(")) {
      list(inner, innerType);
      if (!accept(")")) throw invalid();
    } else {
      inner.set("*", new Map());
    }
  }

  const mask: Mask = new Map();
  list(mask, resource);
  if (next < tokens.length) throw invalid();
  return mask;
}

/** What the mask keeps of a value, or undefined if that is nothing. */
export function applyMask(value: unknown, mask: Mask): unknown {
  if (mask.has("*") || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => applyMask(item, mask) ?? {});
  const kept = Object.entries(value).flatMap(([name, field]) => {
    const inner = mask.get(name);
    const masked = inner && applyMask(field, inner);
    return masked === undefined ? [] : [[name, masked]];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
