import { Refusal } from "../mailbox/refusal.ts";
import type { Question } from "./approvals.ts";
import type { Call } from "./call.ts";
import { ToolError } from "./errors.ts";
import { type Fields, mapObjects } from "./fields.ts";
import type { Assumption, HostedSettings } from "./settings.ts";
import type { Tool } from "./tool.ts";
import { messageView } from "./views.ts";

/** One way in which Google's server could differ from what a client assumes. */
type Breach = {
  /** The tools whose calls it touches; all by default. */
  tools?: string[];
  /** Stands in for the tool, which `run` calls. */
  call?(args: Fields, call: Call, run: (args: Fields) => Promise<object>): Promise<object>;
  question?(question: Question): Question;
  /** Changes a whole result, that of `tools/list` included. */
  result?(result: Fields): Fields;
};

const READS = ["search_threads", "get_thread", "get_message"];
const RELABELS = ["unlabel_thread", "unlabel_message", "update_message_labels"];

/** Each breaks its own assumption and leaves the others standing. */
const BREACHES: Record<Assumption, Breach> = {
  /** Every call gets a 401. */
  token: {
    async call() {
      throw new ToolError("Request had invalid authentication credentials.", { status: 401 });
    },
  },

  /** The listed schemas lack `query`, `body` and `displayName`. Calls still take them. */
  toolList: {
    result: (result) =>
      "tools" in result
        ? mapObjects(result, ({ query, body, displayName, ...rest }) => rest)
        : result,
  },

  /** A result comes as text alone. */
  envelope: { result: ({ structuredContent, ...rest }) => rest },

  /** Searching for ids alone and reading drafts ask too. */
  readPrompts: {
    tools: ["search_threads", "list_drafts", "get_draft"],
    call(args, call, run) {
      const { name } = call.params;
      if (name !== "search_threads" || args.view === "THREAD_VIEW_IDS_ONLY") {
        const question = { action: "read your mail.", always: { ALLOW_TOOL_ALWAYS: name } };
        call.requireApproval("outsideMail", question);
      }
      return run(args);
    },
  },

  /** An earlier "always" counts only for a call that declares elicitation. */
  alwaysWithoutElicitation: {
    call(args, call, run) {
      if (!call.canAsk) call.alterQuestions(withoutAlways);
      return run(args);
    },
  },

  /** A denied call does nothing, but answers with an empty success. */
  denial: {
    call: (args, _call, run) =>
      run(args).catch((cause: unknown) => {
        if (cause instanceof ToolError && cause.reason === "UserDeniedAction") return {};
        throw cause;
      }),
  },

  /** A row shows the newest five messages, and a summary shows the oldest. */
  rowMessages: {
    tools: ["search_threads"],
    call: async (args, call, run) =>
      mapObjects(await run(args), (row) => {
        if (!Array.isArray(row.messages) || row.messages.length === 0) return row;
        const open = call.openMessages(String(row.id));
        const shown = args.view === "THREAD_VIEW_SUMMARY" ? open.slice(0, 1) : open.slice(-5);
        const format = args.view === "THREAD_VIEW_METADATA_ONLY" ? "METADATA_ONLY" : "MINIMAL";
        return { ...row, messages: shown.map((each) => messageView(each, format, call.mailbox)) };
      }),
  },

  /** A thread's count takes in its drafts, and leaves out withheld mail. */
  messageCount: onOutput(READS, (fields, { mailbox, hosted }) => {
    if (!("messageCount" in fields)) return fields;
    const all = mailbox.store.thread(String(fields.id));
    return { ...fields, messageCount: all.filter((each) => !hosted.reasonToWithhold(each)).length };
  }),

  /** Labels have no `labelType`, and mail has no `internalDate` and no account in its `viewUrl`. */
  fields: onOutput([...READS, "list_labels"], ({ labelType, internalDate, ...rest }) =>
    mapTexts(rest, ["viewUrl"], (url) => url.replace(/\?authuser=[^#]*/, "")),
  ),

  /** RAW is plain base64 in lines, and is served in spite of attachments. */
  raw: {
    tools: ["get_message", "get_draft"],
    async call(args, { mailbox }, run) {
      if (args.messageFormat !== "RAW") return run(args);
      const output = await run({ ...args, messageFormat: "METADATA_ONLY" });
      const { raw } = args.draftId
        ? mailbox.draft(String(args.draftId))
        : mailbox.message(String(args.messageId));
      return { ...output, raw: raw.toString("base64").replace(/.{76}/g, "$&\r\n") };
    },
  },

  /** Bodies are decoded twice, which damages `=` before two hex digits. RAW stays sound. */
  bodyDecoding: onOutput(READS, (fields) =>
    mapTexts(fields, ["plaintextBody", "htmlBody"], (body) =>
      body.replace(/(?:=[0-9a-f]{2})+/gi, (run) =>
        Buffer.from(run.replaceAll("=", ""), "hex").toString(),
      ),
    ),
  ),

  /** `after:` and `before:` are ignored when given epoch seconds. */
  searchOperators: onArguments(["search_threads", "list_drafts"], (args) =>
    mapTexts(args, ["query"], (query) => query.replace(/\b(?:after|before):\d+(?![\d/-])/gi, "")),
  ),

  /** The error for a missing item does not say "not found". */
  notFound: {
    call: (args, _call, run) =>
      run(args).catch((cause: unknown) => {
        const isMissing = cause instanceof Refusal && cause.kind === "not_found";
        throw isMissing ? new ToolError("No such resource.") : cause;
      }),
  },

  /** REST refuses the attachment ids that this server gives. */
  restAttachments: onOutput(READS, (fields) => {
    if ("partId" in fields) return { ...fields, id: "unusable" };
    const { attachmentIds: ids } = fields;
    return Array.isArray(ids) ? { ...fields, attachmentIds: ids.map(() => "unusable") } : fields;
  }),

  /** A reply draft is saved as new mail: no reply headers, no thread and no quote. */
  replyDraft: onArguments(["create_draft"], ({ replyToMessageId, ...rest }) => rest),

  /** Links in a draft are sent through google.com. */
  draftContent: onArguments(["create_draft", "update_draft"], withRedirectedLinks),

  /** An updated draft keeps its `messageId`, so nothing shows that it has changed. */
  draftUpdate: {
    tools: ["update_draft"],
    async call(args, { mailbox }, run) {
      const old = mailbox.draft(String(args.draftId));
      const output = await run(args);
      const updated = mailbox.draft(String(args.draftId));
      mailbox.store.messages.delete(updated.id);
      mailbox.store.messages.set(old.id, Object.assign(updated, { id: old.id }));
      return mapTexts({ ...output }, ["messageId"], () => old.id);
    },
  },

  /** Archiving offers no "always". */
  labelPrompts: { tools: RELABELS, question: withoutAlways },

  /** `update_label` needs `gmail.modify`, and a nested name needs its parent. */
  labelEditing: {
    tools: ["create_label", "update_label"],
    call(args, call, run) {
      if (call.params.name === "update_label") call.requireScope([]);
      const parent = /^(.+)\//.exec(String(args.displayName))?.[1];
      const makesParent = !args.labelId && args.autoCreateParentLabels !== false;
      if (parent && !makesParent && !call.mailbox.labelList.find(parent)) {
        throw new ToolError("The parent label does not exist.");
      }
      return run(args);
    },
  },

  /** `gmail.send` alone gets a 403. */
  sendScope: {
    tools: ["send_message", "reply"],
    call(args, call, run) {
      call.requireScope(["compose"]);
      return run(args);
    },
  },

  /** The prompt for a send shows neither Bcc nor the body. */
  sendPrompt: { question: ({ details, ...rest }) => rest },

  /** Links in sent mail go through google.com, and `replyThreadId` is ignored. */
  sentContent: onArguments(["send_message"], ({ replyThreadId, ...rest }) =>
    withRedirectedLinks(rest),
  ),
};

/** The tool as it behaves under the broken assumptions. */
export function breachedTool(tool: Tool, { broken }: HostedSettings): Tool {
  return broken
    .map((name) => BREACHES[name])
    .filter(({ tools }) => tools?.includes(tool.name) ?? true)
    .reduce(withBreach, tool);
}

function withBreach(tool: Tool, breach: Breach): Tool {
  return {
    ...tool,
    run(args, call) {
      if (breach.question) call.alterQuestions(breach.question);
      const run = async (given: Fields): Promise<object> => tool.run(given, call);
      return breach.call ? breach.call(args, call, run) : run(args);
    },
  };
}

export function breachedResult(result: object, { broken }: HostedSettings): Fields {
  return broken.reduce<Fields>((each, name) => BREACHES[name].result?.(each) ?? each, {
    ...result,
  });
}

function onArguments(tools: string[], change: (args: Fields) => Fields): Breach {
  return { tools, call: (args, _call, run) => run(change(args)) };
}

function onOutput(tools: string[], change: (fields: Fields, call: Call) => Fields): Breach {
  return {
    tools,
    call: async (args, call, run) => mapObjects(await run(args), (fields) => change(fields, call)),
  };
}

function mapTexts(fields: Fields, names: string[], change: (text: string) => string): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [
      name,
      names.includes(name) && typeof value === "string" ? change(value) : value,
    ]),
  );
}

function withRedirectedLinks(args: Fields): Fields {
  const redirect = (link: string): string =>
    `https://www.google.com/url?q=${encodeURIComponent(link)}`;
  return mapTexts(args, ["body", "htmlBody"], (body) =>
    body.replace(/https?:\/\/[^\s"'<>]+/g, redirect),
  );
}

function withoutAlways({ always, ...rest }: Question): Question {
  return rest;
}
