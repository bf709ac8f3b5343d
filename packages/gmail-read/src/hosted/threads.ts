import { Failure, orFailure } from "@triptych-mcp/core/base";
import type { Session } from "@triptych-mcp/core/google";
import {
  GET_THREAD,
  type HostedThread,
  LIST_LABELS,
  readThread,
  withoutAsking,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import type { LabelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { Thread, Unread } from "../model.ts";
import { namesFor } from "./labels.ts";
import { fromFields, toMessage } from "./message.ts";

export const threads: OperationsFor<Mailbox> = {
  getThread: {
    endpoints: [GET_THREAD, LIST_LABELS],
    async run(session, threadId, withBodies) {
      const thread = await readThread(session, threadId, withBodies ? "FULL_CONTENT" : "MINIMAL");
      const names = await namesFor(session, thread.messages);
      return { ...toThread(session, thread, names), viewUrl: thread.viewUrl };
    },
  },

  getThreads: {
    endpoints: [GET_THREAD, LIST_LABELS],
    async run(session, threadIds) {
      const found = await readInTurn(session, threadIds);
      const messages = found.flatMap((each) => ("failure" in each ? [] : each.messages));
      const names = await namesFor(session, messages);
      return found.map((each) =>
        "failure" in each ? each : { id: each.id, ...toThread(session, each, names) },
      );
    },
  },

  /** Folding only saves room, which is not worth a question to the person. */
  getQuotable: {
    endpoints: [GET_THREAD],
    async run(session, threadId) {
      const thread = await withoutAsking(session, (quiet) =>
        readThread(quiet, threadId, "FULL_CONTENT"),
      );
      return thread ? toThread(session, thread).messages : [];
    },
  },
};

/** After one of these, going on would pester the person or prolong the refusal. */
const ENDS_THE_CALL = new Set<Failure["category"]>(["declined", "rate_limited"]);

/** One at a time, since Google may put a question to the person about each. */
async function readInTurn(
  session: Session,
  threadIds: string[],
): Promise<(HostedThread | Unread)[]> {
  const found: (HostedThread | Unread)[] = [];
  let end: Failure | undefined;
  for (const id of threadIds) {
    const thread = end ?? (await orFailure(readThread(session, id, "FULL_CONTENT")));
    if (thread instanceof Failure && ENDS_THE_CALL.has(thread.category)) end = thread;
    found.push(thread instanceof Failure ? { id, failure: thread } : { ...thread, id });
    session.call.progress(found.length, threadIds.length);
  }
  return found;
}

function toThread(session: Session, thread: HostedThread, names?: LabelNames): Thread {
  const { messages, messageCount = 0, omittedContent } = thread;
  // Google may give no reason here, and then only the count shows that a message is missing.
  const count = messageCount - messages.length;
  const isUnexplained = count > 0 && omittedContent.length === 0;
  return {
    messages: messages.map((each) => toMessage(session, fromFields(each), names)),
    omitted: isUnexplained ? [{ reason: "UNSPECIFIED", count }] : omittedContent,
  };
}
