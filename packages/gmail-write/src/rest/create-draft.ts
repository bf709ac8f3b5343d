import { Failure, invalidInput, orFailure } from "@triptych-mcp/core/base";
import { read, type Session } from "@triptych-mcp/core/google";
import { GmailMessage, LARGE_REPLY_BYTES, partLoader } from "@triptych-mcp/core/google/rest";
import { type Address, listAttachments } from "@triptych-mcp/core/mail";
import { readBody } from "@triptych-mcp/core/mail/body";
import type { OutgoingMail } from "@triptych-mcp/core/mail/compose";
import {
  forwardSubject,
  replyRecipients,
  replySubject,
  replyThreading,
} from "@triptych-mcp/core/mail/replies";
import { type Original, withForward, withQuote } from "../drafts/quoting.ts";
import type { NewDraft, SavedDraft } from "../mailbox.ts";
import { carryFiles, readAliases, saveDraft, verifiedSender } from "./drafting.ts";
import { ATTACHMENTS_GET, DRAFTS_CREATE, MESSAGES_GET } from "./endpoints.ts";

export async function createDraft(session: Session, draft: NewDraft): Promise<SavedDraft> {
  const { to = [], cc = [], bcc = [], subject = "", text = "", html = "", attachments } = draft;
  const mail = {
    to,
    cc,
    bcc,
    subject,
    text,
    html,
    attachments,
    from: await verifiedSender(session, draft.from),
  };
  const parentId = draft.replyToMessageId ?? draft.forwardMessageId;
  if (!parentId) return saveDraft(session, DRAFTS_CREATE, mail, {});

  const parent = await readParent(session, parentId);
  const { headers } = parent;
  const save = (derived: Partial<OutgoingMail>): Promise<SavedDraft> =>
    saveDraft(session, DRAFTS_CREATE, { ...mail, ...replyThreading(headers), ...derived }, parent);

  if (draft.forwardMessageId) {
    return save({
      ...withForward(mail, parent),
      attachments: await carryFiles(
        session,
        parent.id,
        listAttachments(parent.payload),
        attachments,
      ),
      subject: draft.subject ?? forwardSubject(headers),
    });
  }
  const reply = { ...withQuote(mail, parent), subject: draft.subject ?? replySubject(headers) };
  const recipients = await orFailure(recipientsOfReply(session, parent, draft));
  if (!(recipients instanceof Failure)) return save({ ...reply, ...recipients });
  if (recipients.category !== "unsupported") throw recipients;
  // The words are still worth keeping: in Gmail the person can add addresses that we cannot write.
  return { ...(await save(reply)), warning: `No recipients were filled in. ${recipients.message}` };
}

async function readParent(session: Session, id: string): Promise<GmailMessage & Original> {
  const message = await read(session, {
    endpoint: MESSAGES_GET,
    ids: { id },
    query: { format: "full" },
    reply: GmailMessage,
    maxReplyBytes: LARGE_REPLY_BYTES,
  });
  const { labelIds, payload, internalDate = Date.now() } = message;
  if (labelIds.includes("DRAFT")) {
    throw invalidInput(
      "That message is a draft, which cannot be answered or forwarded. Use update_draft.",
    );
  }
  const { text } = await readBody(payload, {
    load: partLoader(session, ATTACHMENTS_GET, id),
    fullLinks: true,
  });
  return { ...message, headers: payload.headers, date: new Date(internalDate), text };
}

/** A field that the caller gave stands, and no one in it is repeated in a field that we fill. */
async function recipientsOfReply(
  session: Session,
  { labelIds, payload }: GmailMessage,
  { to, cc, bcc = [], replyAll = false }: NewDraft,
): Promise<Pick<OutgoingMail, "to" | "cc">> {
  if (to?.length && (cc?.length || !replyAll)) return { to, cc: cc ?? [] };
  const own = (await readAliases(session)).map(({ sendAsEmail }) => sendAsEmail);
  const parent = { headers: payload.headers, sentByOwner: labelIds.includes("SENT") };
  const usual = replyRecipients(parent, own, replyAll);
  const given = new Set(
    [to ?? [], cc ?? [], bcc].flat().map(({ address }) => address.toLowerCase()),
  );
  const others = (list: Address[]): Address[] =>
    list.filter(({ address }) => !given.has(address.toLowerCase()));
  return to?.length
    ? { to, cc: others([...usual.to, ...usual.cc]) }
    : { to: others(usual.to), cc: cc?.length ? cc : others(usual.cc) };
}
