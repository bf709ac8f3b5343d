import { checkAttachedSize } from "@triptych-mcp/core/attachments";
import { invalidInput } from "@triptych-mcp/core/base";
import { change, read, type Session } from "@triptych-mcp/core/google";
import {
  GmailSendAs,
  GoogleId,
  type MailEndpoints,
  mailRequest,
  partLoader,
} from "@triptych-mcp/core/google/rest";
import { type Address, type Attachment, onOneLine, typeParameter } from "@triptych-mcp/core/mail";
import { composeMail, type OutgoingFile, type OutgoingMail } from "@triptych-mcp/core/mail/compose";
import * as v from "valibot";
import { isMediaType } from "../drafts/schemas.ts";
import type { SavedDraft } from "../mailbox.ts";
import { ATTACHMENTS_GET, SEND_AS_LIST } from "./endpoints.ts";

// The steps that creating and updating a draft share.

const Saved = v.object({ id: GoogleId, message: v.object({ id: GoogleId, threadId: GoogleId }) });

export async function saveDraft(
  session: Session,
  endpoints: MailEndpoints,
  mail: OutgoingMail,
  { draftId = "", threadId }: { draftId?: string; threadId?: string },
): Promise<SavedDraft> {
  const request = mailRequest(endpoints, composeMail(mail), (raw) => ({
    message: { raw, threadId },
  }));
  const { id, message } = await change(session, { ...request, ids: { id: draftId }, reply: Saved });
  const viewUrl = `https://mail.google.com/mail/#drafts?compose=${message.id}`;
  return { id, messageId: message.id, threadId: message.threadId, viewUrl };
}

export async function readAliases(
  session: Session,
): Promise<v.InferOutput<typeof GmailSendAs>["sendAs"]> {
  return (await read(session, { endpoint: SEND_AS_LIST, reply: GmailSendAs })).sendAs;
}

/** Gmail would silently swap an address that is not a verified alias for the default one. */
export async function verifiedSender(
  session: Session,
  from?: string,
): Promise<Address | undefined> {
  if (!from) return undefined;
  const alias = (await readAliases(session)).find(
    ({ sendAsEmail }) => sendAsEmail.toLowerCase() === from.toLowerCase(),
  );
  if (alias) return { name: onOneLine(alias.displayName ?? ""), address: from };
  throw invalidInput(
    "from is not a verified address of this mailbox. See gmail-read's get_profile.",
  );
}

/** Fetches a message's files to attach them again, followed by those being `added`. */
export async function carryFiles(
  session: Session,
  messageId: string,
  files: Attachment[],
  added: OutgoingFile[],
): Promise<OutgoingFile[]> {
  const sizes = [...files.map(({ size }) => size), ...added.map(({ bytes }) => bytes.length)];
  checkAttachedSize(sizes.reduce((sum, size) => sum + size, 0));
  const load = partLoader(session, ATTACHMENTS_GET, messageId);
  const carried = files.map(async ({ part, filename, mimeType, contentId = "" }) => ({
    filename: onOneLine(filename).slice(0, 255).toWellFormed() || "attachment",
    mimeType: isMediaType(mimeType) ? mimeType : "application/octet-stream",
    charset: typeParameter(part, "charset"),
    method: typeParameter(part, "method"),
    contentId: /^[!-;=?-~]{1,900}$/.test(contentId) ? contentId : undefined,
    bytes: await load(part),
  }));
  return [...(await Promise.all(carried)), ...added];
}
