import libmime from "libmime";
import { type Fields, mapObjects } from "../hosted/fields.ts";
import { Refusal } from "../mailbox/refusal.ts";
import { GoogleError } from "../net/google-error.ts";
import type { Call, Method } from "./method.ts";
import { toReference } from "./shapes.ts";
import { submissionOf } from "./submission.ts";

/** One way in which Gmail could differ from what is reported of it. */
type Breach = {
  methods: string[];
  /** Stands in for the method, which `run` calls. */
  call(call: Call, run: (call: Call) => Promise<unknown>): Promise<unknown>;
};

const LISTS = ["messages.list", "threads.list"];
const GETS = ["messages.get", "threads.get", "drafts.get"];
const SAVES = ["drafts.create", "drafts.update", "messages.send"];

const BASE64_TEXT = /(?<=charset=UTF-8\r\nContent-Transfer-Encoding: base64\r\n\r\n)[\w+/=\r\n]+/g;

const BREACHES = {
  batch: refusing(GETS, ({ request }) => request.inBatch),
  fieldMasks: refusing(["threads.get"], ({ query }) => query.has("fields")),
  upload: refusing(SAVES, ({ request }) => request.url.startsWith("/upload/")),
  /** A bulk change fails on an id that names nothing. */
  unknownIds: refusing(["messages.batchModify"], ({ request, mailbox }) =>
    JSON.parse(String(request.body)).ids.some((id: string) => !mailbox.store.messages.has(id)),
  ),

  /** A missing item, and history that is too old, are a 400. */
  notFound: answering([...GETS, "history.list"], "not_found", 400),
  /** A name that differs from another only in case is a 400. */
  labelClash: answering(["labels.create"], "conflict", 400),
  /** A reserved name is a 409. */
  reservedNames: answering(["labels.patch"], "invalid", 409),

  /** An empty list keeps its key. */
  emptyLists: {
    methods: ["messages.list"],
    async call(call, run) {
      const page: Fields = Object(await run(call));
      return { ...page, messages: page.messages ?? [] };
    },
  },
  threadOrder: onMessages((messages) => messages.toReversed()),
  /** A thread leaves out its drafts and its trashed messages. */
  threadMembers: onMessages((messages) =>
    messages.filter(({ labelIds }) => !/DRAFT|TRASH/.test(String(labelIds))),
  ),
  /** The primary address waits for verification. */
  primaryAddress: onOutput(["sendAs.list"], (fields) =>
    fields.isPrimary ? { ...fields, verificationStatus: "pending" } : fields,
  ),
  labelTypes: onOutput(["labels.list"], ({ type, ...rest }) => rest),
  /** The minimal format has no date. */
  minimalFormat: onOutput(GETS, (fields, { query }) =>
    query.get("format") === "minimal" ? { ...fields, internalDate: undefined } : fields,
  ),
  /** Headers come as encoded words. */
  headerDecoding: onTexts(GETS, "value", (value) => libmime.encodeWords(value)),
  snippetEscaping: onTexts(GETS, "snippet", (snippet) => snippet.replaceAll("&amp;", "&")),
  /** Bodies come in Latin-1. */
  bodyCharset: onTexts(GETS, "data", (data) =>
    Buffer.from(Buffer.from(data, "base64url").toString(), "latin1").toString("base64url"),
  ),
  /** A file comes without its first bytes. */
  attachmentBytes: onTexts(["attachments.get"], "data", (data) => data.slice(4)),
  /** A delivery report has neither bytes nor children. */
  splitParts: onOutput(GETS, (fields) =>
    fields.mimeType === "message/delivery-status" ? { ...fields, parts: undefined } : fields,
  ),

  epochDates: onSearch(/\b(?:after|before):\d+(?![\d/-])/g, ""),
  draftExclusion: onSearch(/-in:drafts/g, ""),
  labelNames: onSearch(/\blabel:/g, "label:id-of-"),
  unreadThreads: onSearch(/\bis:unread/g, "is:read"),
  spamSearch: onSearch(/\bin:spam/g, "in:nowhere"),
  /** A draft stays among the drafts once it is trashed. */
  trashedDrafts: {
    methods: LISTS,
    call(call, run) {
      if (call.query.get("labelIds") === "DRAFT") call.query.set("includeSpamTrash", "true");
      return run(call);
    },
  },

  /** A nested name makes its parent. */
  labelParents: {
    methods: ["labels.create"],
    async call(call, run) {
      const label = await run(call);
      const parent = /^(.+)\//.exec(JSON.parse(String(call.request.body)).name)?.[1];
      if (parent && !call.mailbox.labelList.find(parent)) call.mailbox.createLabel(parent);
      return label;
    },
  },
  /** A patch resets what it does not name. */
  labelPatch: {
    methods: ["labels.patch"],
    async call(call, run) {
      await run(call);
      return call.mailbox.labelList.update(call.id, { messageListVisibility: "show" });
    },
  },

  /** Links go through google.com. */
  mailContent: onMail((mail) =>
    mail.replace(BASE64_TEXT, (encoded) => {
      const text = atob(encoded).replaceAll("https://", "https://www.google.com/url?q=");
      return `${btoa(text).replace(/.{76}/g, "$&\r\n")}\r\n`;
    }),
  ),
  /** From loses its name. */
  senderName: onMail((mail) => mail.replace(/^From: .*<(.+)>/m, "From: $1")),
  /** Reply headers are dropped, so that a reply starts a thread of its own. */
  replyThreading: onMail((mail) => mail.replace(/^(In-Reply-To|References):/gm, "X-$1:")),
  /** A draft seems to keep the From and Message-ID that it was given. */
  stampedHeaders: onOutput(["drafts.get"], (fields, { mailbox, id }) => {
    if (fields.name !== "From" && fields.name !== "Message-ID") return fields;
    const given = new RegExp(`^${fields.name}: (.*)`, "m").exec(
      String(mailbox.draft(id).submitted),
    );
    return { ...fields, value: given?.[1] ?? fields.value };
  }),
  /** An update makes a second draft. */
  draftUpdate: {
    methods: ["drafts.update"],
    async call(call) {
      const message = await call.mailbox.saveDraft(submissionOf(call, "draft"));
      return { id: message.draftId, message: toReference(message) };
    },
  },
} satisfies Record<string, Breach>;

/** What a client takes for granted about Gmail's REST API, though only a live run can settle it. */
export type RestAssumption = keyof typeof BREACHES;

/** Runs the method as it behaves under the broken assumptions. */
export function runBreached(
  method: Method,
  call: Call,
  broken: RestAssumption[],
): Promise<unknown> {
  const run = broken
    .map((name): Breach => BREACHES[name])
    .filter(({ methods }) => methods.includes(method.name))
    .reduce(
      (inner, breach) => (each: Call) => breach.call(each, inner),
      async (each: Call): Promise<unknown> => method.run(each),
    );
  return run(call);
}

function refusing(methods: string[], when: (call: Call) => boolean): Breach {
  return {
    methods,
    call(call, run) {
      if (when(call)) throw new GoogleError(400);
      return run(call);
    },
  };
}

function answering(methods: string[], kind: Refusal["kind"], status: number): Breach {
  return {
    methods,
    call: (call, run) =>
      run(call).catch((cause: unknown) => {
        throw cause instanceof Refusal && cause.kind === kind ? new GoogleError(status) : cause;
      }),
  };
}

function onOutput(methods: string[], change: (fields: Fields, call: Call) => Fields): Breach {
  return {
    methods,
    call: async (call, run) => mapObjects(Object(await run(call)), (each) => change(each, call)),
  };
}

function onTexts(methods: string[], name: string, change: (text: string) => string): Breach {
  return onOutput(methods, (fields) =>
    typeof fields[name] === "string" ? { ...fields, [name]: change(fields[name]) } : fields,
  );
}

function onMessages(change: (messages: Fields[]) => Fields[]): Breach {
  return onOutput(["threads.get"], (fields) =>
    Array.isArray(fields.messages) ? { ...fields, messages: change(fields.messages) } : fields,
  );
}

function onSearch(term: RegExp, replacement: string): Breach {
  return {
    methods: LISTS,
    call(call, run) {
      call.query.set("q", (call.query.get("q") ?? "").replace(term, replacement));
      return run(call);
    },
  };
}

/** Changes a message that is handed over, as text with one character for each byte. */
function onMail(change: (mail: string) => string): Breach {
  return {
    methods: SAVES,
    call(call, run) {
      const isDraft = call.request.url.includes("/drafts");
      const { raw, threadId } = submissionOf(call, isDraft ? "draft" : "message");
      const submission = { raw: Buffer.from(change(raw.toString("latin1")), "latin1"), threadId };
      return run({ ...call, submission });
    },
  };
}
