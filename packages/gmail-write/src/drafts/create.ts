import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import { listAttachments } from "@triptych-mcp/core/mail";
import { readBody } from "@triptych-mcp/core/mail/body";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import {
  forwardSubject,
  planReply,
  replySubject,
  replyThreading,
} from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { carryFiles } from "./carry-files.ts";
import type { DraftFields, SavedDraft, StoredMail } from "./model.ts";
import { type Original, withForward, withQuote } from "./quoting.ts";
import { verifiedSender } from "./sender.ts";

type Drafting = Pick<Mailbox, "saveDraft" | "listAliases"> & Partial<Pick<Mailbox, "getParent">>;

interface NewDraft extends DraftFields {
  replyToMessageId?: string;
  replyAll?: boolean;
  forwardMessageId?: string;
}

export async function saveNewDraft(mailbox: Drafting, draft: NewDraft): Promise<SavedDraft> {
  const { to = [], cc = [], bcc = [], subject = "", text = "", html = "", attachments } = draft;
  const from = await verifiedSender(mailbox, draft.from);
  const mail = { from, to, cc, bcc, subject, text, html, attachments };
  const { replyToMessageId, forwardMessageId } = draft;
  const parentId = replyToMessageId ?? forwardMessageId;
  // An upstream that cannot give us the parent quotes and threads the reply itself.
  if (!parentId || !mailbox.getParent) return mailbox.saveDraft(mail, { replyToMessageId });

  const parent = await mailbox.getParent(parentId);
  const original = await originalOf(parent);
  const { headers } = original;
  const save = (derived: Partial<OutgoingMail>): Promise<SavedDraft> =>
    mailbox.saveDraft(
      { ...mail, ...replyThreading(headers), ...derived },
      { threadId: parent.threadId },
    );

  if (forwardMessageId) {
    return save({
      ...withForward(mail, original),
      attachments: await carryFiles(parent.load, listAttachments(parent.payload), attachments),
      subject: draft.subject ?? forwardSubject(headers),
    });
  }
  const reply = { ...withQuote(mail, original), subject: draft.subject ?? replySubject(headers) };
  const recipients = await orFailure(recipientsOfReply(mailbox, parent, draft));
  if (!(recipients instanceof Failure)) return save({ ...reply, ...recipients });
  if (recipients.category !== "unsupported") throw recipients;
  // The words are still worth keeping: in Gmail the person can add addresses that we cannot write.
  return { ...(await save(reply)), warning: `No recipients were filled in. ${recipients.message}` };
}

async function originalOf({ labelIds, payload, date, load }: StoredMail): Promise<Original> {
  if (labelIds.includes("DRAFT")) {
    throw invalidInput(
      "That message is a draft, which cannot be answered or forwarded. Use update_draft.",
    );
  }
  const { text } = await readBody(payload, { load, fullLinks: true });
  return { headers: payload.headers, date, text };
}

/** A field that the caller gave stands, and no one in it is repeated in a field that we fill. */
async function recipientsOfReply(
  mailbox: Drafting,
  { labelIds, payload }: StoredMail,
  { to, cc, bcc = [], replyAll = false }: NewDraft,
): Promise<Pick<OutgoingMail, "to" | "cc">> {
  if (to?.length && (cc?.length || !replyAll)) return { to, cc: cc ?? [] };
  const parent = { headers: payload.headers, sentByOwner: labelIds.includes("SENT") };
  const conversation = { parent, thread: [], sendAs: await mailbox.listAliases() };
  const reply = planReply(conversation, { to, cc, bcc, replyAll, replacesUsual: true });
  if (reply.unusable === 0) return { to: reply.to, cc: reply.cc };
  throw new Failure("unsupported", "An address of the message is malformed or not ASCII.");
}
