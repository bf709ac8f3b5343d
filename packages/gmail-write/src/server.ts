import { gmailScope } from "@triptych-mcp/core/credentials";
import type { ServerDefinition } from "@triptych-mcp/core/server";
import { version } from "../package.json";
import { FLAGS, type Services, setUp } from "./settings.ts";
import { createDraft } from "./tools/create-draft.ts";
import { createDrafts } from "./tools/create-drafts.ts";
import { createFilter } from "./tools/create-filter.ts";
import { createLabel, createOneLabel } from "./tools/create-label.ts";
import { deleteFilter } from "./tools/delete-filter.ts";
import { deleteLabel } from "./tools/delete-label.ts";
import { modifyLabels } from "./tools/modify-labels.ts";
import { moveThreads } from "./tools/move-threads.ts";
import { saveAttachments } from "./tools/save-attachments.ts";
import { trashMessage } from "./tools/trash-message.ts";
import { trashThread } from "./tools/trash-thread.ts";
import { untrashMessage } from "./tools/untrash-message.ts";
import { untrashThread } from "./tools/untrash-thread.ts";
import { updateDraft } from "./tools/update-draft.ts";
import { updateLabel, updateOneLabel } from "./tools/update-label.ts";

const draftTools = [createDraft, createDrafts, updateDraft, saveAttachments];
const labelTools = [createLabel, updateLabel, deleteLabel];
const filingTools = [
  modifyLabels,
  moveThreads,
  trashThread,
  untrashThread,
  trashMessage,
  untrashMessage,
];

export const server: ServerDefinition<Services, typeof FLAGS> = {
  name: "gmail-write",
  version,
  summary: "drafts, labels and trashes mail in Gmail, and cannot send it.",
  instructions:
    "Changes one Gmail mailbox: drafts, labels and Trash. It never sends, never deletes mail for good and returns no mail content. " +
    "Get ids from gmail-read. The person sends a draft from Gmail; gmail-send sends only a message given in full. " +
    'If a failure says outcome "unknown", read the mailbox back through gmail-read before trying again.',
  effect: "EXTERNAL_WRITE",
  risk: "MEDIUM",
  idempotency: "NON_IDEMPOTENT",
  profiles: {
    full: {
      scopes: [gmailScope("modify")],
      tools: [...draftTools, ...labelTools, ...filingTools],
      optIns: {
        filters: { scopes: [gmailScope("settings.basic")], tools: [createFilter, deleteFilter] },
      },
    },
    drafts: { scopes: [gmailScope("compose"), gmailScope("readonly")], tools: draftTools },
    labels: {
      scopes: [gmailScope("labels")],
      tools: [createOneLabel, updateOneLabel, deleteLabel],
    },
  },
  upstreams: {
    rest: async () => (await import("./rest/operations.ts")).operations,
    hosted: async () => (await import("./hosted/operations.ts")).operations,
  },
  flags: FLAGS,
  setUp,
};
