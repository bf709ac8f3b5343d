import type { OperationsFor, Options } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import type { FLAGS } from "../settings.ts";
import { drafts } from "./drafts.ts";
import { filters } from "./filters.ts";
import { labels } from "./labels.ts";
import { messages, restAttachments } from "./messages.ts";
import { search } from "./search.ts";
import { sources } from "./sources.ts";
import { threads } from "./threads.ts";

export function operations(options: Options<typeof FLAGS>): OperationsFor<Mailbox> {
  return {
    ...search,
    ...threads,
    ...messages,
    ...drafts,
    ...sources,
    ...labels,
    ...filters,
    ...(options.restAttachments && restAttachments),
  };
}
