import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { drafts } from "./drafts.ts";
import { filing } from "./filing.ts";
import { labels } from "./labels.ts";
import { parents } from "./parents.ts";
import { search } from "./search.ts";

export const operations: OperationsFor<Mailbox> = {
  ...drafts,
  ...parents,
  ...labels,
  ...filing,
  ...search,
};
