import { invalidInput } from "@triptych-mcp/core/base";
import { joinText, splitText, typedSignature } from "@triptych-mcp/core/mail/compose";
import {
  aliasFor,
  defaultSendAs,
  forwardOf,
  forwardSubject,
  hasDraft,
  NEWER_MESSAGE_WARNING,
  planReply,
  quoteOf,
  type Recipients,
  replyThreading,
  type SendAs,
  withoutReplyPrefixes,
} from "@triptych-mcp/core/mail/replies";
import { isOvertaken, openConversation, type Sources } from "./conversation.ts";
import { addressed } from "./envelope.ts";
import { givenAddresses, givenRecipients } from "./given-recipients.ts";
import type { Outgoing } from "./outgoing.ts";
import { ownWords } from "./own-words.ts";
import type { SendRequest } from "./schemas.ts";

// The three kinds of message whose words come from the caller.

/** The approver reads all of it, and the model writes it out again. */
const MAX_QUOTED_CHARS = 2000;

const HAS_DRAFT =
  "This conversation already has a draft, which this leaves as it is. See list_drafts.";

export async function reply(
  request: SendRequest,
  mailbox: Sources,
  timeZone: string,
): Promise<Outgoing> {
  if (!request.body?.trim()) throw invalidInput("A reply needs body.");
  const without = givenAddresses("without", request.without).map(({ address }) => address);
  const choices = { ...givenRecipients(request), replyAll: request.replyAll, without };
  const conversation = await openConversation(mailbox, request);
  const { parent, thread } = conversation;
  const plan = planReply(conversation, choices);
  if (plan.to.length === 0) throw invalidInput("That leaves no one in to. Give to.");

  const source = request.omitQuote ? undefined : await conversation.load(parent);
  const { text = "", warnings = [] } = (await source?.readBody()) ?? {};
  const words = ownWords(text);
  const quote = source && words && quoteOf({ ...source, text: words }, timeZone, MAX_QUOTED_CHARS);

  const subject = request.subject ?? plan.subject;
  const staysInThread = withoutReplyPrefixes(subject) === withoutReplyPrefixes(plan.subject);
  const threading = {
    threadId: parent.threadId,
    inReplyTo: plan.inReplyTo,
    references: plan.references,
  };
  return {
    envelope: { ...addressed(plan, subject), ...(staysInThread && threading) },
    ...(await signed(request, plan.alias, quote)),
    thread,
    warnings: [
      ...plan.warnings,
      ...warnings,
      ...((await isOvertaken(conversation, parent)) ? [NEWER_MESSAGE_WARNING] : []),
      ...(staysInThread ? [] : ["With its new subject, this reply starts a new conversation."]),
      ...(hasDraft(thread) ? [HAS_DRAFT] : []),
    ],
  };
}

export async function forward(
  messageId: string,
  request: SendRequest,
  mailbox: Sources,
  timeZone: string,
): Promise<Outgoing> {
  if (request.omitQuote) {
    throw invalidInput("A forward holds the whole text. Leave out omitQuote, or write new mail.");
  }
  const recipients = requiredRecipients(request);
  const { parent, thread, sendAs, load } = await openConversation(mailbox, { messageId });
  const source = await load(parent);
  const { text, warnings } = await source.readBody();
  const usual = forwardSubject(source.headers);
  const subject = request.subject ?? usual;
  const threading = { threadId: source.threadId, ...replyThreading(source.headers) };
  return {
    envelope: { ...addressed(recipients, subject), ...(subject === usual && threading) },
    ...(await signed(
      request,
      aliasFor(parent, thread, sendAs),
      forwardOf({ ...source, text }, timeZone),
    )),
    thread,
    filesOf: request.omitFiles ? undefined : source,
    warnings,
  };
}

export async function newMessage(request: SendRequest, mailbox: Sources): Promise<Outgoing> {
  if (!request.body?.trim() || !request.subject) {
    throw invalidInput(
      "New mail needs body, to and subject. Otherwise give threadId, messageId, forwardMessageId or draftId.",
    );
  }
  const envelope = addressed(requiredRecipients(request), request.subject);
  return {
    envelope,
    ...(await signed(request, defaultSendAs((await mailbox.listSendAs?.()) ?? []))),
    warnings: [],
  };
}

function requiredRecipients(request: SendRequest): Recipients {
  const recipients = givenRecipients(request);
  if (recipients.to.length > 0) return recipients;
  throw invalidInput("to must hold at least one address.");
}

/** The words, the address's signature unless they already end in it, and the history. */
async function signed(
  { body: words = "", subject, bodyFormat = "text", omitSignature }: SendRequest,
  alias: SendAs | undefined,
  history?: string,
): Promise<Pick<Outgoing, "body" | "format" | "ownSubject" | "alias">> {
  const usual = omitSignature ? undefined : await typedSignature(alias?.signature);
  const typed = splitText(words).signature;
  const signature =
    typed?.startsWith("-- \n") || typed?.replace("--", "-- ") === usual ? undefined : usual;
  return {
    body: joinText({ words, signature, history }),
    format: bodyFormat,
    ownSubject: subject,
    alias,
  };
}
