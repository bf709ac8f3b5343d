import { Failure } from "@triptych-mcp/core/base";
import {
  type Address,
  type Header,
  hasUnfinishedAddress,
  headerValue,
  headerValues,
  isFile,
  isMultipart,
  listAttachments,
  type MailPart,
  mediaType,
  messageIdsIn,
  onOneLine,
  partText,
  toBareAddress,
} from "@triptych-mcp/core/mail";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import { plainToHtml } from "@triptych-mcp/core/mail/compose";
import { addressesIn, subjectIn } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { carryFiles } from "./carry-files.ts";
import type { DraftFields, SavedDraft, StoredMail } from "./model.ts";
import { verifiedSender } from "./sender.ts";

interface DraftEdit extends DraftFields {
  expectedMessageId: string;
  removePartIds: string[];
}

/** Headers that composing writes afresh, or that Gmail adds. Every other one is carried over. */
const REWRITTEN =
  /^(from|reply-to|to|cc|bcc|subject|date|in-reply-to|references|message-id|mime-version|received|content-.*)$/i;

/** Gmail can only replace a draft whole, so everything that is not edited is read and put back. */
export async function editDraft(
  mailbox: Pick<Mailbox, "getDraft" | "getDraftMessageId" | "listAliases" | "replaceDraft">,
  draftId: string,
  edit: DraftEdit,
): Promise<SavedDraft> {
  const message = await mailbox.getDraft(draftId);
  refuseIfEdited(message.id, edit);
  const { headers } = message.payload;
  const files = listAttachments(message.payload);
  if (edit.removePartIds.some((id) => !files.some(({ partId }) => partId === id))) {
    throw new Failure(
      "not_found",
      "removeAttachments names a partId that the draft lacks. See get_draft.",
    );
  }
  const keptFiles = files.filter(({ partId }) => !edit.removePartIds.includes(partId));

  const mail: OutgoingMail = {
    from: (await verifiedSender(mailbox, edit.from)) ?? keptAddresses(headers, "From")[0],
    replyTo: keptAddresses(headers, "Reply-To"),
    to: edit.to ?? keptAddresses(headers, "To"),
    cc: edit.cc ?? keptAddresses(headers, "Cc"),
    bcc: edit.bcc ?? keptAddresses(headers, "Bcc"),
    subject: edit.subject ?? onOneLine(subjectIn(headers)),
    inReplyTo: messageIdsIn(headerValue(headers, "In-Reply-To"))[0],
    references: messageIdsIn(headerValue(headers, "References")),
    otherHeaders: headers
      .filter(({ name }) => /^[\w-]+$/.test(name) && !REWRITTEN.test(name))
      .map(({ name, value }) => ({ name, value: onOneLine(value) })),
    ...(edit.text === undefined ? await keptBodies(message) : { text: edit.text, html: edit.html }),
    attachments: await carryFiles(message.load, keptFiles, edit.attachments),
  };
  // Fetching files takes long enough for the person to have typed something meanwhile.
  if (keptFiles.length > 0) refuseIfEdited(await mailbox.getDraftMessageId(draftId), edit);
  return mailbox.replaceDraft(draftId, mail, message.threadId);
}

function refuseIfEdited(messageId: string, { expectedMessageId }: DraftEdit): void {
  if (messageId === expectedMessageId) return;
  throw new Failure(
    "conflict",
    "The draft has been edited since expectedMessageId. Read it again with get_draft, then use its messageId.",
  );
}

function keptAddresses(headers: Header[], field: string): Address[] {
  const entries = addressesIn(headers, field).map(({ name, address }) => ({
    name: name && onOneLine(name),
    address: toBareAddress(address) ?? "",
  }));
  const isUnfinished = headerValues(headers, field).some(hasUnfinishedAddress);
  if (!isUnfinished && entries.every(({ address }) => address)) return entries;
  throw new Failure(
    "unsupported",
    `The draft's ${field} holds an address that is malformed or not ASCII, which an edit would lose. Give that field too, or edit in Gmail.`,
  );
}

/** The draft's own text and HTML, exactly as they are. */
async function keptBodies({
  payload,
  load,
}: StoredMail): Promise<Pick<OutgoingMail, "text" | "html">> {
  const leaves = (part: MailPart): MailPart[] =>
    isMultipart(part) ? part.parts.flatMap(leaves) : [part];
  const textsOf = (type: string): Promise<string[]> =>
    Promise.all(
      leaves(payload)
        .filter((part) => mediaType(part) === type && !isFile(part))
        .map((part) => partText(part, load)),
    );
  const [plain, html] = await Promise.all([textsOf("text/plain"), textsOf("text/html")]);
  if (html.length === 0) return { text: plain.join("\n"), html: plainToHtml(plain.join("\n")) };
  if (plain.length > 0) return { text: plain.join("\n"), html: html.join("") };
  const { bodyFromText } = await import("@triptych-mcp/core/mail/body");
  return {
    text: (await bodyFromText({ html: html.join("") }, { fullLinks: true })).text,
    html: html.join(""),
  };
}
