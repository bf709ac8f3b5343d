import { type Mailbox, newsletterIssue, SAMPLE, type StoredMessage } from "@triptych-mcp/sandbox";
import * as v from "valibot";
import { checkFacts, dateOf, messageAbout, senderOf, subjectOf } from "./facts.ts";
import type { Route } from "./measure.ts";
import type { Contender } from "./report/figures.ts";

/** A task, and each server's cheapest way through it. Follow-up calls go out together. */
export interface Job {
  server: "gmail-read" | "gmail-write";
  routes: Record<Contender, Route>;
  /** Throws if the task was not done, and leaves the mailbox ready for the next run. */
  check(who: string, results: string[]): void;
}

const MessageList = v.object({
  messages: v.array(v.object({ id: v.string(), threadId: v.string() })),
});

/** The newest conversations in the inbox, each with its subject, latest sender and date. */
export function listing(mailbox: Mailbox, count: number): Job {
  const query = "in:inbox";
  const inbox = mailbox
    .messages()
    .filter(({ labelIds }) => labelIds.includes("INBOX"))
    .reverse();
  const newest = firstOfEachThread(inbox).slice(0, count);
  if (newest.length < count) throw new Error(`The inbox has under ${count} conversations.`);
  // The peers list messages, and are told exactly how many it takes to cover the conversations.
  const maxResults = inbox.findLastIndex((message) => newest.includes(message)) + 1;
  const facts = newest.flatMap((received) => {
    // The latest message may be the owner's reply, which is not in the inbox. Either will do.
    const latest = mailbox.store.thread(received.threadId).findLast(({ draftId }) => !draftId);
    const either = [received, latest ?? received];
    return [subjectOf, senderOf, dateOf].map((fact) => either.flatMap(fact));
  });
  return {
    server: "gmail-read",
    routes: {
      triptych: (call) => call("search_threads", { query, pageSize: count }),
      async "gmail-mcp"(call) {
        const list = await call("messages_list", { q: query, maxResults });
        const { messages } = v.parse(MessageList, JSON.parse(list));
        const row = { format: "metadata", metadataHeaders: ["From", "Subject"] };
        await Promise.all(
          firstOfEachThread(messages).map(({ id }) => call("message_get", { id, ...row })),
        );
      },
      gongrzhe: (call) => call("search_emails", { query, maxResults }),
    },
    check: (who, results) =>
      checkFacts(
        who,
        results,
        facts.filter((fact) => fact.length > 0),
      ),
  };
}

function firstOfEachThread<T extends { threadId: string }>(messages: T[]): T[] {
  const seen = new Set<string>();
  return messages.filter(({ threadId }) => !seen.has(threadId) && seen.add(threadId));
}

/**
 * Every message of the chain, with its sender and date. A server with no tool for threads opens
 * each message or, with "newest", trusts the last one to quote all the others unchanged.
 */
export function chain(mailbox: Mailbox, open: "each" | "newest"): Job {
  const { subject, query, messages } = SAMPLE.chain;
  const { threadId } = messageAbout(mailbox, subject);
  const facts = [
    ...messages.flatMap(({ sentences }) => sentences.map((sentence) => [sentence])),
    ...mailbox.store.thread(threadId).flatMap((message) => [senderOf(message), dateOf(message)]),
  ];
  return {
    server: "gmail-read",
    routes: {
      triptych: (call) => call("get_thread", { threadId }),
      "gmail-mcp": (call) => call("thread_get", { id: threadId }),
      async gongrzhe(call) {
        const found = await call("search_emails", { query, maxResults: messages.length });
        const ids = found.match(/(?<=^ID: )\w+/gm) ?? [];
        const opened = open === "each" ? ids : ids.slice(0, 1);
        await Promise.all(opened.map((messageId) => call("read_email", { messageId })));
      },
    },
    check: (who, results) => checkFacts(who, results, facts),
  };
}

export function newsletter(mailbox: Mailbox): Job {
  const { id } = messageAbout(mailbox, SAMPLE.newsletter.subject);
  const facts = SAMPLE.newsletter.paragraphs.map((paragraph) => [paragraph]);
  return {
    server: "gmail-read",
    routes: {
      triptych: (call) => call("get_message", { messageId: id }),
      "gmail-mcp": (call) => call("message_get", { id }),
      gongrzhe: (call) => call("read_email", { messageId: id }),
    },
    check: (who, results) => checkFacts(who, results, facts),
  };
}

/** The peers change only messages in bulk, so they are handed message ids either way. */
export async function archiving(mailbox: Mailbox, by: "threadIds" | "messageIds"): Promise<Job> {
  const issues: StoredMessage[] = [];
  for (let n = 1; n <= 100; n++) issues.push(await mailbox.deliver(newsletterIssue(n)));
  const ids = {
    threadIds: issues.map(({ threadId }) => threadId),
    messageIds: issues.map(({ id }) => id),
  };
  const change = { messageIds: ids.messageIds, removeLabelIds: ["INBOX"] };
  return {
    server: "gmail-write",
    routes: {
      triptych: (call) => call("modify_labels", { [by]: ids[by], removeLabels: ["INBOX"] }),
      "gmail-mcp": (call) => call("messages_batch_modify", change),
      gongrzhe: (call) => call("batch_modify_emails", { ...change, batchSize: issues.length }),
    },
    check: (who) => checkArchivedAndRestore(who, mailbox, issues),
  };
}

export function checkArchivedAndRestore(
  who: string,
  mailbox: Mailbox,
  messages: StoredMessage[],
): void {
  const left = messages.filter(({ labelIds }) => labelIds.includes("INBOX")).length;
  if (left > 0) throw new Error(`${who} left ${left} messages in the inbox.`);
  mailbox.modify(messages, ["INBOX"], []);
}
