import { Failure, invalidInput, joinNotes } from "@triptych-mcp/core/base";
import { listAttachments } from "@triptych-mcp/core/mail";
import { givenRecipients, NEW_CONVERSATION_WARNING } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { givenFiles } from "./attachments.ts";
import { givenBody } from "./body/given.ts";
import { editedContent, unquoted } from "./edit-content.ts";
import { editedHeaders } from "./edit-headers.ts";
import type { SavedDraft, Surroundings } from "./model.ts";
import { turnsToStrangers } from "./readdressed.ts";
import type { DraftEdit } from "./schemas.ts";

type Editing = Pick<Mailbox, "getDraft" | "replaceDraft"> &
  Partial<Pick<Mailbox, "getDraftMessageId" | "getThread" | "listSendAs" | "getMessageWithFiles">>;

const NO_LONGER_QUOTED =
  "The quote was taken out, since none of that message's people is a recipient now. create_draft with includeQuote would quote it.";

/** Gmail can only replace a draft whole, so everything that is not edited is read and put back. */
export async function editDraft(
  mailbox: Editing,
  { draftId, expectedMessageId }: { draftId: string; expectedMessageId: string },
  edit: DraftEdit,
  { call, filesDir, isHosted }: Surroundings,
): Promise<SavedDraft & { warning?: string }> {
  checkEdit(edit, isHosted);
  const given = givenRecipients(edit);
  const body = await givenBody(edit, call);
  const added = await givenFiles(mailbox, edit.attachments, filesDir);

  const draft = await mailbox.getDraft(draftId);
  refuseIfEdited(draft.id, expectedMessageId);
  const { headers } = draft.payload;
  const sendAs = (edit.from && (await mailbox.listSendAs?.())) || [];
  const { leavesThread, ...envelope } = editedHeaders(headers, edit, given, sendAs);
  const content = await editedContent(draft, edit, { body, added }, call);
  const isReaddressed = edit.clear || Object.values(given).some(Boolean);
  const forStrangers =
    isReaddressed && !edit.dropQuote && (await turnsToStrangers(mailbox, draft, envelope))
      ? await unquoted(content)
      : undefined;
  const mail = { ...envelope, ...(forStrangers ?? content) };
  // Fetching files takes long enough for the person to have typed something meanwhile.
  if (mailbox.getDraftMessageId && listAttachments(draft.payload).length > 0) {
    refuseIfEdited(await mailbox.getDraftMessageId(draftId), expectedMessageId);
  }
  const placement = leavesThread ? {} : { threadId: draft.threadId };
  const warnings = [
    ...(leavesThread ? [NEW_CONVERSATION_WARNING] : []),
    ...(forStrangers ? [NO_LONGER_QUOTED] : []),
  ];
  return {
    ...(await mailbox.replaceDraft(draftId, mail, placement, given)),
    warning: joinNotes(warnings),
  };
}

function checkEdit(
  { bodyFormat: _, dropFormatting: __, ...edit }: DraftEdit,
  isHosted: boolean,
): void {
  if (Object.keys(edit).length === 0) {
    const emptying = isHosted
      ? "Google's MCP server cannot empty a field"
      : "clear empties to, cc or bcc, and removeAttachments drops files";
    throw invalidInput(
      `Give at least one field to change. An empty value changes nothing: ${emptying}.`,
    );
  }
  if (edit.clear?.some((field) => edit[field])) {
    throw invalidInput("clear names a field that is also given. Do one or the other.");
  }
  if (edit.find === undefined && edit.replaceWith === undefined) return;
  if (!edit.find?.trim() || !edit.replaceWith) {
    throw invalidInput(
      "Give words in both find and replaceWith. To delete a passage, put a word that stands beside it in both.",
    );
  }
  if (edit.body || edit.htmlBody) throw invalidInput("Give find or a new body, not both.");
}

function refuseIfEdited(messageId: string, expectedMessageId: string): void {
  if (messageId === expectedMessageId) return;
  throw new Failure(
    "conflict",
    "The draft has been edited since expectedMessageId. Read it again with get_draft, then use its messageId.",
  );
}
