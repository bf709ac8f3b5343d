import { unlessEmpty } from "@triptych-mcp/core/base";
import type { Message } from "../model.ts";
import type { Pager } from "../paging/pager.ts";
import { headline, recipients, snippetText, subjectText } from "../view/message-view.ts";
import type { DraftRow } from "./schemas.ts";

export function draftRow(
  { id, message }: { id: string; message: Message },
  withSnippet: boolean,
  pager: Pager,
): DraftRow {
  return {
    id,
    messageId: message.id,
    threadId: message.threadId,
    ...firstRecipients(message, pager),
    subject: subjectText(message.subject, pager),
    date: headline(message).date,
    snippet: withSnippet ? snippetText(message) : undefined,
  };
}

/** A row cannot be split over pages, so each of its lists is cut short. */
function firstRecipients(
  message: Message,
  pager: Pager,
): ReturnType<typeof recipients> & { note?: string } {
  const { toRecipients = [], ccRecipients = [], bccRecipients = [] } = recipients(message);
  const all = [toRecipients, ccRecipients, bccRecipients];
  const shown = all.map((list) => pager.fitField(list));
  const [to, cc, bcc] = shown.map(unlessEmpty);
  const leftOut = all.flat().length - shown.flat().length;
  return {
    toRecipients: to,
    ccRecipients: cc,
    bccRecipients: bcc,
    note: leftOut > 0 ? `get_draft has ${leftOut} more recipients.` : undefined,
  };
}
