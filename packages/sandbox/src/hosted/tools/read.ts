import * as v from "valibot";
import type { StoredMessage } from "../../mailbox/message.ts";
import { found } from "../../mailbox/refusal.ts";
import { onePerThread, search } from "../../mailbox/search.ts";
import type { Question } from "../approvals.ts";
import type { Call } from "../call.ts";
import { ToolError } from "../errors.ts";
import { LIST_INPUT, omittedContent, pageOf } from "../listing.ts";
import { defineTool, Id } from "../tool.ts";
import { MESSAGE_FORMATS, messageView, senderOf, THREAD_FORMATS, viewUrl } from "../views.ts";

const MESSAGES_PER_RESULT = 5;
const VIEWS = [
  "THREAD_VIEW_MINIMAL",
  "THREAD_VIEW_METADATA_ONLY",
  "THREAD_VIEW_IDS_ONLY",
  "THREAD_VIEW_SUMMARY",
] as const;

function isOutside(message: StoredMessage, { mailbox }: Call): boolean {
  const domainOf = (address: string): string => address.split("@").at(-1)?.toLowerCase() ?? "";
  return domainOf(senderOf(message)) !== domainOf(mailbox.address);
}

function readingQuestion(message: StoredMessage, call: Call, threadId?: string): Question {
  return {
    action: `read mail from outside your organisation, such as "${message.parsed.subject ?? ""}".`,
    always: {
      ALLOW_TOOL_ALWAYS: call.params.name,
      ...(threadId && { ALLOW_RESOURCE_ALWAYS: threadId }),
      ...(call.params.name === "get_message" && { ALLOW_OWNER_ALWAYS: senderOf(message) }),
    },
  };
}

function approveReading(messages: StoredMessage[], call: Call, threadId?: string): void {
  const outside = messages.find((message) => isOutside(message, call));
  if (outside) call.requireApproval("outsideMail", readingQuestion(outside, call, threadId));
}

const searchThreads = defineTool({
  name: "search_threads",
  cost: 700,
  dailyCost: 10,
  scopes: ["readonly"],
  readOnly: true,
  input: {
    ...LIST_INPUT,
    includeTrash: v.optional(v.boolean()),
    view: v.optional(v.picklist(VIEWS), "THREAD_VIEW_MINIMAL"),
  },
  run({ query, includeTrash, view, ...paging }, call) {
    const showsMail = view !== "THREAD_VIEW_IDS_ONLY";
    function reasonToOmit(message: StoredMessage): string | undefined {
      const unapproved =
        showsMail &&
        !call.searchMayAsk &&
        isOutside(message, call) &&
        call.needsApproval("outsideMail", readingQuestion(message, call));
      const reason = call.hosted.reasonToWithhold(message);
      return reason ?? (unapproved ? "DATA_PROTECTION_POLICY" : undefined);
    }

    const matches = search(call.mailbox, { query, includeSpamTrash: includeTrash }).filter(
      (message) => message.draftId === undefined && call.hosted.isSearchable(message),
    );
    const matched = new Set(matches);
    const newest = onePerThread(matches);
    const { page, nextPageToken } = pageOf(newest, paging);
    const threads = page.map((match) => {
      const all = call.thread(match.threadId);
      const open = all.filter((message) => !reasonToOmit(message));
      const shown =
        view === "THREAD_VIEW_SUMMARY" ? open.slice(-1) : open.slice(0, MESSAGES_PER_RESULT);
      // A list of ids can name a thread that the other views leave out.
      const isListed = !showsMail || open.some((message) => matched.has(message));
      return { match, all, isListed, shown: showsMail && isListed ? shown : [] };
    });
    approveReading(
      threads.flatMap(({ shown }) => shown),
      call,
    );

    const searched = threads
      .flatMap(({ all }) => all)
      .filter((each) => call.hosted.isSearchable(each));
    const format = view === "THREAD_VIEW_METADATA_ONLY" ? "METADATA_ONLY" : "MINIMAL";
    return {
      threads: threads
        .filter(({ isListed }) => isListed)
        .map(({ match, all, shown }) => ({
          id: match.threadId,
          messages: shown.map((message) => messageView(message, format, call.mailbox)),
          ...(showsMail && { messageCount: all.length, viewUrl: viewUrl(match, call.mailbox) }),
        })),
      nextPageToken,
      resultCountEstimate: newest.length > 0 ? String(newest.length) : undefined,
      omittedContent: omittedContent(searched.map(reasonToOmit)),
    };
  },
});

const getThread = defineTool({
  name: "get_thread",
  cost: 110,
  scopes: ["readonly"],
  readOnly: true,
  input: { threadId: Id, messageFormat: v.optional(v.picklist(THREAD_FORMATS), "PLAIN_TEXT") },
  run({ threadId, messageFormat }, call) {
    const all = call.thread(threadId);
    const first = found(all[0]);
    const open = call.openMessages(threadId);
    if (open.length === 0) throw new ToolError("This thread is not available to agents.");
    approveReading(open, call, threadId);
    return {
      id: threadId,
      messages: open.map((message) => messageView(message, messageFormat, call.mailbox)),
      messageCount: all.length,
      viewUrl: viewUrl(first, call.mailbox),
    };
  },
});

const getMessage = defineTool({
  name: "get_message",
  cost: 60,
  scopes: ["readonly"],
  readOnly: true,
  input: { messageId: Id, messageFormat: v.optional(v.picklist(MESSAGE_FORMATS), "PLAIN_TEXT") },
  run({ messageId, messageFormat }, call) {
    const message = call.message(messageId);
    approveReading([message], call, message.threadId);
    return messageView(message, messageFormat, call.mailbox);
  },
});

export const READ_TOOLS = [searchThreads, getThread, getMessage];
