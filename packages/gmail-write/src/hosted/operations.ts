import type { OperationsFor } from "@triptych-mcp/core/server";
import type { Mailbox } from "../mailbox.ts";
import { drafts } from "./drafts.ts";
import { filing } from "./filing.ts";
import { labels } from "./labels.ts";

export const operations: OperationsFor<Mailbox> = { ...drafts, ...labels, ...filing };
