import {
  Failure,
  labelsRequiredBy,
  namesDrafts,
  namesSpam,
  unlessEmpty,
} from "@triptych-mcp/core/base";
import { listOrEmpty, type Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  HostedThread,
  LIST_LABELS,
  ownAddresses,
  SEARCH_THREADS,
} from "@triptych-mcp/core/google/hosted";
import { stateOf } from "@triptych-mcp/core/mail/replies";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { LabelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { ThreadSummary } from "../model.ts";
import { namesFor } from "./labels.ts";
import { fromFields, toMessage } from "./message.ts";
import { PAGE_REPLY, pageArguments } from "./requests.ts";

const Threads = v.object({ threads: listOrEmpty(HostedThread), ...PAGE_REPLY });

export const search: OperationsFor<Mailbox> = {
  searchThreads: {
    endpoints: [SEARCH_THREADS, LIST_LABELS],
    async run(session, { includeTrash, show, ...wanted }) {
      const { query = "" } = wanted;
      refuseUnsearched(query);
      // Only the summary has a thread's newest message. The other views stop at its oldest five.
      const view = show === "none" ? "THREAD_VIEW_IDS_ONLY" : "THREAD_VIEW_SUMMARY";
      const args = { ...pageArguments(wanted), includeTrash, view };
      const page = await callHosted(session, SEARCH_THREADS, args, Threads);
      const shown = page.threads.flatMap(({ messages }) => messages);
      const names = await namesFor(session, shown);
      const proven = labelsRequiredBy(query);
      return {
        items: page.threads.map((thread) => summarise(session, thread, proven, names)),
        nextPageToken: page.nextPageToken,
        omitted: page.omittedContent,
        clockOffsetMs: session.account.clockOffsetMs,
        ownAddresses: unlessEmpty(ownAddresses(shown).map(({ address }) => address)),
      };
    },
  },
};

/** An empty list would say that there is no such mail. */
function refuseUnsearched(query: string): void {
  if (namesSpam(query)) {
    throw new Failure(
      "unsupported",
      "Google's MCP server never shows spam, so that search would always be empty. The person can look in Gmail.",
    );
  }
  if (namesDrafts(query)) {
    throw new Failure(
      "unsupported",
      "Google's MCP server leaves drafts out of a search. Use list_drafts.",
    );
  }
}

/** Google shows only the newest message's labels. `proven` are those that the search found it by. */
function summarise(
  session: Session,
  { id, messages, messageCount }: HostedThread,
  proven: string[],
  names?: LabelNames,
): ThreadSummary {
  const last = messages.at(-1);
  if (!last) return { id };
  const whole = fromFields(last);
  const newest = toMessage(session, whole, names);
  const { subject, date, snippet } = newest;
  const labels = [...new Set([...newest.labels, ...proven])];
  const state = { headers: whole.headers, ...stateOf(last.labelIds), lacksHeaders: true };
  const listed = { id: last.id, date, snippet, hasFiles: false, ...state };
  return { id, subject, newest, messageCount, labels, messages: [listed] };
}
