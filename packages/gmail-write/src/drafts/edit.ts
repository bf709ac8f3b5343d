import { Failure, invalidInput, joinNotes } from "@triptych-mcp/core/base";
import { listAttachments } from "@triptych-mcp/core/mail";
import type { Mailbox } from "../mailbox.ts";
import { givenFiles } from "./attachments.ts";
import { givenBody } from "./body/given.ts";
import { editedContent } from "./edit-content.ts";
import { editedHeaders, quotesForStrangers } from "./edit-headers.ts";
import type { SavedDraft, Surroundings } from "./model.ts";
import { givenRecipients } from "./recipients.ts";
import type { DraftEdit } from "./schemas.ts";
import { NEW_CONVERSATION } from "./subject.ts";

type Editing = Pick<Mailbox, "getDraft" | "replaceDraft"> &
  Partial<Pick<Mailbox, "getDraftMessageId" | "listSendAs" | "getMessageWithFiles">>;

const QUOTES_FOR_STRANGERS =
  "The draft now goes to other people, and still quotes the message that it answered. dropQuote removes that.";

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
  const mail = { ...envelope, ...(await editedContent(draft, edit, { body, added }, call)) };
  // Fetching files takes long enough for the person to have typed something meanwhile.
  if (mailbox.getDraftMessageId && listAttachments(draft.payload).length > 0) {
    refuseIfEdited(await mailbox.getDraftMessageId(draftId), expectedMessageId);
  }
  const placement = leavesThread ? {} : { threadId: draft.threadId };
  const warnings = [
    ...(leavesThread ? [NEW_CONVERSATION] : []),
    ...(quotesForStrangers(headers, mail) ? [QUOTES_FOR_STRANGERS] : []),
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
