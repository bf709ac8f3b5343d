import { invalidInput } from "@triptych-mcp/core/base";
import { type Bodies, joinBodies, signatureBodies } from "@triptych-mcp/core/mail/compose";
import {
  defaultSendAs,
  givenRecipients,
  isSameSubject,
  NEW_CONVERSATION_WARNING,
  senderHeaders,
} from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { carryFiles, givenFiles } from "./attachments.ts";
import { completed, type GivenBody, givenBody, piecesOf, withPictures } from "./body/given.ts";
import type { ReadyDraft, Surroundings } from "./model.ts";
import { forwardOrigin, type Origin, replyOrigin } from "./origin.ts";
import type { NewDraft } from "./schemas.ts";
import { verifiedAlias } from "./sender.ts";

/** An upstream may lack the optional ones. The arguments that need one are then not offered. */
export type Drafting = Pick<Mailbox, "getParent" | "getThread"> &
  Partial<Pick<Mailbox, "listSendAs" | "getMessageWithFiles">>;

export const HAS_DRAFT =
  "This thread already has another draft. See gmail-read's list_drafts; update_draft edits one.";

/** Checks a new draft and works out all of it. It only reads. */
export async function prepareDraft(
  mailbox: Drafting,
  input: NewDraft,
  surroundings: Surroundings,
): Promise<ReadyDraft> {
  checkNewDraft(input);
  const recipients = givenRecipients(input);
  const given = (await givenBody(input, surroundings.call)) ?? { text: "", format: "text" };
  const added = await givenFiles(mailbox, input.attachments, surroundings.filesDir);

  const sendAs = (await mailbox.listSendAs?.()) ?? [];
  const chosen = input.from ? verifiedAlias(sendAs, input.from) : undefined;
  const { isHosted } = surroundings;
  const asked = { input, recipients, sendAs };
  let origin: Origin | undefined;
  if (input.forwardMessageId) {
    origin = await forwardOrigin(mailbox, input.forwardMessageId, asked, surroundings);
  } else if (isReply(input) && !(isHosted && isSpelledOut(input))) {
    origin = await replyOrigin(mailbox, asked, surroundings);
  }

  const alias = isHosted ? undefined : (chosen ?? origin?.alias ?? defaultSendAs(sendAs));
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

  const staysInThread = origin && isSameSubject(subject, origin.subject);
  const warnings = [
    ...(origin?.warnings ?? []),
    ...(origin && !staysInThread && isReply(input) ? [NEW_CONVERSATION_WARNING] : []),
    ...(staysInThread && origin?.hasDraft ? [HAS_DRAFT] : []),
  ];
  const threadId = staysInThread ? origin?.threadId : undefined;
  if (!isHosted) {
    return {
      mail: { ...mail, ...(staysInThread && origin?.threading) },
      placement: { threadId },
      warnings,
    };
  }
  const isSigned = !input.includeSignature || (await piecesOf(body)).signature;
  const replyToMessageId = origin ? origin.quotedId : input.replyToMessageId;
  const placement = {
    threadId: replyToMessageId && threadId,
    replyToMessageId,
    includeSignature: isSigned ? undefined : true,
  };
  return { mail, placement, warnings };
}

/** Such a reply takes nothing from its parent, so the person is spared the prompt for reading it. */
function isSpelledOut(input: NewDraft): boolean {
  const { replyToMessageId, replyToThreadId, to, subject, includeQuote, replyAll } = input;
  return Boolean(
    replyToMessageId && to && subject && includeQuote && !replyAll && !replyToThreadId,
  );
}

function isReply({ replyToMessageId, replyToThreadId }: NewDraft): boolean {
  return Boolean(replyToMessageId ?? replyToThreadId);
}

function checkNewDraft(input: NewDraft): void {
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
