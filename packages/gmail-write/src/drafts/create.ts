import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { type Bodies, joinBodies, signatureBodies } from "@triptych-mcp/core/mail/compose";
import { defaultSendAs, senderHeaders } from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { carryFiles, givenFiles } from "./attachments.ts";
import { completed, type GivenBody, givenBody, piecesOf, withPictures } from "./body/given.ts";
import type { ReadyDraft, Surroundings } from "./model.ts";
import { forwardOrigin, type Origin, replyOrigin } from "./origin.ts";
import { givenRecipients } from "./recipients.ts";
import type { NewDraft } from "./schemas.ts";
import { verifiedAlias } from "./sender.ts";
import { isSameSubject, NEW_CONVERSATION } from "./subject.ts";

/** An upstream may serve none of these. The arguments that need one are then not offered. */
export type Drafting = Partial<
  Pick<Mailbox, "listAliases" | "getParent" | "getThread" | "getMessageWithFiles">
>;

export const HAS_DRAFT =
  "This thread already has another draft. See gmail-read's list_drafts; update_draft edits one.";

/** Checks a new draft and works out all of it. It only reads. */
export async function prepareDraft(
  mailbox: Drafting,
  input: NewDraft,
  surroundings: Surroundings,
): Promise<ReadyDraft> {
  checkNewDraft(mailbox, input);
  const recipients = givenRecipients(input);
  const given = (await givenBody(input, surroundings.call)) ?? { text: "", format: "text" };
  const added = await givenFiles(mailbox, input.attachments, surroundings.filesDir);

  const sendAs = (await mailbox.listAliases?.()) ?? [];
  const chosen = input.from ? verifiedAlias(sendAs, input.from) : undefined;
  const { getParent, getThread } = mailbox;
  const asked = { input, recipients, sendAs };
  let origin: Origin | undefined;
  if (getParent && input.forwardMessageId) {
    origin = await forwardOrigin({ getParent }, input.forwardMessageId, asked, surroundings);
  } else if (getParent && isReply(input)) {
    origin = await replyOrigin({ getParent, getThread }, asked, surroundings);
  }

  const alias = chosen ?? origin?.alias ?? defaultSendAs(sendAs);
  const signature = input.includeSignature ? await signatureBodies(alias?.signature) : undefined;
  const { carried, history } = origin ?? {};
  const files = carried ? await carryFiles(carried.load, carried.files, added) : added;
  const { body, attachments } = withPictures(given, files);
  const bodies = await (input.forwardMessageId ? forwarding : completed)(body, {
    signature,
    history,
  });
  const { to = [], cc = [], bcc = [] } = origin?.recipients ?? recipients;
  const subject = input.subject ?? origin?.subject ?? "";
  const mail = {
    ...(alias && senderHeaders(alias, sendAs)),
    to,
    cc,
    bcc,
    subject,
    ...bodies,
    attachments,
  };

  // An upstream that cannot give us the parent quotes and threads the reply itself.
  if (!origin)
    return { mail, placement: { replyToMessageId: input.replyToMessageId }, warnings: [] };
  if (!isSameSubject(subject, origin.subject)) {
    const warnings = [...origin.warnings, ...(isReply(input) ? [NEW_CONVERSATION] : [])];
    return { mail, placement: {}, warnings };
  }
  return {
    mail: { ...mail, ...origin.threading },
    placement: { threadId: origin.threadId },
    warnings: [...origin.warnings, ...(origin.hasDraft ? [HAS_DRAFT] : [])],
  };
}

function isReply({ replyToMessageId, replyToThreadId }: NewDraft): boolean {
  return Boolean(replyToMessageId ?? replyToThreadId);
}

function checkNewDraft(mailbox: Drafting, input: NewDraft): void {
  const { replyAll, includeQuote, includeSignature, bodyFormat: _, ...content } = input;
  if (Object.keys(content).length === 0) {
    throw invalidInput("The draft would be empty. Give at least a recipient, a subject or a body.");
  }
  if (isReply(input) && input.forwardMessageId) {
    throw invalidInput("A draft is a reply or a forward, not both. Leave out one of the ids.");
  }
  if (replyAll && !isReply(input)) {
    throw invalidInput("replyAll needs replyToThreadId or replyToMessageId.");
  }
  const needsParent = replyAll || includeQuote || input.replyToThreadId;
  if ((needsParent && !mailbox.getParent) || (includeSignature && !mailbox.listAliases)) {
    throw new Failure("unsupported", "Use only the arguments that this tool's schema lists.");
  }
}

/** A quote in the caller's own words must not stand in for the mail that is forwarded. */
async function forwarding(
  body: GivenBody,
  added: { signature?: Bodies; history?: Bodies },
): Promise<Bodies> {
  const { signature } = await piecesOf(body);
  return joinBodies({
    words: await completed(body, {}),
    signature: signature ? undefined : added.signature,
    history: added.history,
  });
}
