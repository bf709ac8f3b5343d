import { joinNotes, unlessEmpty } from "@triptych-mcp/core/base";
import type { Content, Message } from "../model.ts";
import { fitText } from "../paging/fit.ts";
import type { Pager } from "../paging/pager.ts";
import { snippetText, viewMessage } from "../view/message-view.ts";
import type { MessageRow } from "./schemas.ts";
import { MOST_RECIPIENTS } from "./thread-row.ts";

const NO_TEXT: Content = { text: "", warnings: [] };

const CUT = "Cut short; get_message has it all.";
const SHORT_LINKS = "get_message with fullLinks has the links whole.";

/** A row with no text to show has the snippet. */
export function messageRow(
  message: Message,
  pager: Pager,
  { content = NO_TEXT, isPassages = false } = {},
): MessageRow {
  const { id, threadId, labels } = message;
  const view = viewMessage(message, content, pager);
  const {
    sender,
    senderName,
    date,
    subject,
    warnings,
    plaintextBody = "",
    attachments = [],
  } = view;
  const isDraft = labels.includes("DRAFT");
  const isOwn = isDraft || labels.includes("SENT");
  const head = {
    id,
    threadId,
    sender,
    senderName,
    date,
    toRecipients: isOwn ? view.toRecipients?.slice(0, MOST_RECIPIENTS) : undefined,
    isDraft: isDraft || undefined,
    subject,
  };
  const files = pager.fitField(attachments);
  // A row is never split between pages, and one long message should leave room for others.
  const room = isPassages ? pager.fieldChars : pager.room([head, files, warnings]) / 2;
  const text = wholeWords(plaintextBody, room);
  const isCut = text !== plaintextBody || files.length < attachments.length;
  return {
    ...head,
    snippet: text ? undefined : snippetText(message),
    plaintextBody: unlessEmpty(text),
    attachments: unlessEmpty(files),
    warnings,
    note: joinNotes([isCut && CUT, view.note && SHORT_LINKS]),
  };
}

/** Half of an amount would read as another amount. */
function wholeWords(text: string, room: number): string {
  const start = fitText(text, room);
  return start === text
    ? text
    : `${start.replace(/(?<=\s)[\d.,' \u00a0\u2009\u202f]{0,20}\S{0,40}$/u, "")}…`;
}
