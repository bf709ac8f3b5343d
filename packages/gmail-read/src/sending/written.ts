import { invalidInput } from "@triptych-mcp/core/base";
import { joinText, splitText, typedSignature } from "@triptych-mcp/core/mail/compose";
import {
  aliasFor,
  defaultSendAs,
  forwardOf,
  forwardSubject,
  givenAddresses,
  givenRecipients,
  hasDraft,
  isSameSubject,
  NEW_CONVERSATION_WARNING,
  NEWER_MESSAGE_WARNING,
  planReply,
  quoteOf,
  type Recipients,
  reachesPeopleOf,
  replyThreading,
  type SendAs,
} from "@triptych-mcp/core/mail/replies";
import { isOvertaken, openConversation, type Sources } from "./conversation.ts";
import { eachOnce } from "./each-once.ts";
import { addressed } from "./envelope.ts";
import type { Outgoing } from "./outgoing.ts";
import { ownWords } from "./own-words.ts";
import { beforeRepeatOf, REPEAT_WARNING } from "./repeat.ts";
import type { SendRequest } from "./schemas.ts";

// The three kinds of message whose words come from the caller.

/** The approver reads all of it, and the model writes it out again. */
const MAX_QUOTED_CHARS = 2000;

const HAS_DRAFT =
  "This conversation already has a draft, which this leaves as it is. See list_drafts.";

const NOT_QUOTED =
  "The message is not quoted, since none of its people is a recipient. A forward would pass it on.";

export async function reply(
  request: SendRequest,
  mailbox: Sources,
  timeZone: string,
): Promise<Outgoing> {
  if (!request.body?.trim()) throw invalidInput("A reply needs body.");
  const without = givenAddresses("without", request.without).map(({ address }) => address);
  const choices = { ...eachOnce(givenRecipients(request)), replyAll: request.replyAll, without };
  const current = await openConversation(mailbox, request);
  const beforeRepeat = request.threadId ? await beforeRepeatOf(request.body, current) : undefined;
  const conversation = beforeRepeat ?? current;
  const { parent, thread, sendAs } = conversation;
  const plan = planReply(conversation, choices);
  if (plan.to.length === 0) throw invalidInput("That leaves no one in to. Give to.");

  const isWithheld = !request.omitQuote && !reachesPeopleOf(parent, plan, sendAs);
  const source = request.omitQuote || isWithheld ? undefined : await conversation.load(parent);
  const { text = "", warnings = [] } = (await source?.readBody()) ?? {};
  const words = ownWords(text);
  const quote = source && words && quoteOf({ ...source, text: words }, timeZone, MAX_QUOTED_CHARS);

  const subject = request.subject ?? plan.subject;
  const staysInThread = isSameSubject(subject, plan.subject);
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
      ...(staysInThread ? [] : [NEW_CONVERSATION_WARNING]),
      ...(isWithheld ? [NOT_QUOTED] : []),
      ...(beforeRepeat ? [REPEAT_WARNING] : []),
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
    envelope: {
      ...addressed(recipients, subject),
      ...(isSameSubject(subject, usual) && threading),
    },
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
  const recipients = eachOnce(givenRecipients(request));
  if (recipients.to.length > 0) return recipients;
  throw invalidInput("to must hold at least one address.");
}

/** The words, the address's signature and the history, none of them twice. */
async function signed(
  { body = "", subject, bodyFormat = "text", omitSignature }: SendRequest,
  alias: SendAs | undefined,
  history?: string,
): Promise<Pick<Outgoing, "body" | "format" | "ownSubject" | "alias">> {
  const usual = omitSignature ? undefined : await typedSignature(alias?.signature);
  const own = splitText(body);
  // A caller may hand back a body that was prepared before.
  const words =
    history && own.history === history ? joinText({ ...own, history: undefined }) : body;
  const typed = own.signature;
  const isSigned =
    typed?.startsWith("-- \n") ||
    typed?.replace("--", "-- ") === usual ||
    (usual && words.trimEnd().endsWith(usual));
  const signature = isSigned ? undefined : usual;
  return {
    body: joinText({ words, signature, history }),
    format: bodyFormat,
    ownSubject: subject,
    alias,
  };
}
