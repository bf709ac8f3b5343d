import { Failure, namesSpam } from "@triptych-mcp/core/base";
import { listOrEmpty, type Session } from "@triptych-mcp/core/google";
import {
  callHosted,
  HostedThread,
  hostedEndpoint,
  LIST_LABELS,
} from "@triptych-mcp/core/google/hosted";
import type { OperationsFor } from "@triptych-mcp/core/server";
import * as v from "valibot";
import type { LabelNames } from "../label-names.ts";
import type { Mailbox } from "../mailbox.ts";
import type { ThreadSummary } from "../model.ts";
import { namesFor } from "./labels.ts";
import { fromFields, toMessage } from "./message.ts";
import { PAGE_REPLY, pageArguments, SEARCH_KEYS } from "./requests.ts";

const SEARCH_THREADS = hostedEndpoint("search_threads", "reads", {
  units: 700,
  scopes: ["readonly"],
  argumentKeys: [...SEARCH_KEYS, "includeTrash"],
});

const Threads = v.object({ threads: listOrEmpty(HostedThread), ...PAGE_REPLY });

export const search: OperationsFor<Mailbox> = {
  searchThreads: {
    endpoints: [SEARCH_THREADS, LIST_LABELS],
    async run(session, { includeTrash, show, ...wanted }) {
      if (namesSpam(wanted.query ?? "")) {
        throw new Failure(
          "unsupported",
          "Google's MCP server never shows spam, so that search would always be empty. The person can look in Gmail.",
        );
      }
      // Only the summary has a thread's newest message. The other views stop at its oldest five.
      const view = show === "none" ? "THREAD_VIEW_IDS_ONLY" : "THREAD_VIEW_SUMMARY";
      const args = { ...pageArguments(wanted), includeTrash, view };
      const page = await callHosted(session, SEARCH_THREADS, args, Threads);
      const shown = page.threads.flatMap(({ messages }) => messages);
      const names = await namesFor(session, shown);
      return {
        items: page.threads.map((thread) => summarise(session, thread, names)),
        nextPageToken: page.nextPageToken,
        omitted: page.omittedContent,
      };
    },
  },
};

function summarise(
  session: Session,
  { id, messages, messageCount }: HostedThread,
  names?: LabelNames,
): ThreadSummary {
  const last = messages.at(-1);
  const newest = last && toMessage(session, fromFields(last), names);
  return { id, subject: newest?.subject, newest, messageCount, labels: newest?.labels };
}
