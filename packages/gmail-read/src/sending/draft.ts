import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { type Address, type Header, MAX_REFERENCES, onOneLine } from "@triptych-mcp/core/mail";
import { splitText, typedBody } from "@triptych-mcp/core/mail/compose";
import {
  addressesIn,
  findSendAs,
  idsIn,
  NEWER_MESSAGE_WARNING,
  subjectIn,
  writableAddresses,
} from "@triptych-mcp/core/mail/replies";
import type { Mailbox } from "../mailbox.ts";
import { conversationAround, isOvertaken, type Sources } from "./conversation.ts";
import { eachOnce } from "./each-once.ts";
import { addressed, type Envelope } from "./envelope.ts";
import type { Outgoing } from "./outgoing.ts";
import { givesContent, type SendRequest } from "./schemas.ts";

/** A draft as it stands. It is discarded afterwards only if the send holds all of it. */
export async function fromDraft(
  draftId: string,
  request: SendRequest,
  mailbox: Sources & Pick<Mailbox, "getDraftSource">,
): Promise<Outgoing> {
  const { dropFormatting, omitFiles } = request;
  if (givesContent(request)) {
    throw invalidInput(
      "A draft is sent as it stands. Change it with update_draft, then give draftId alone.",
    );
  }
  const draft = await mailbox.getDraftSource(draftId);
  if (draft.isDiscarded)
    throw new Failure("not_found", "That draft is in Trash, and may have been sent already.");
  const { headers } = draft;
  const envelope = envelopeOf(headers);
  const { text, format, lost } = await typedBody(await draft.readBodies());
  if (lost.length > 0 && !dropFormatting) {
    throw new Failure(
      "unsupported",
      `The draft has formatting that a send cannot carry: ${lost.join("; ")}. The person can send it from Gmail, or give dropFormatting to send it without.`,
    );
  }
  const { signature, history } = splitText(text);
  if ((request.omitQuote && history) || (request.omitSignature && signature)) {
    throw invalidInput(
      "A draft is sent as it stands, with its signature and quote. Take them out with update_draft's body and dropQuote, then give draftId alone.",
    );
  }

  const conversation = await conversationAround(mailbox, draft);
  const [from] = addressesIn(headers, "From");
  const alias = from && findSendAs(conversation.sendAs, from.address);
  const losses = [
    lost.length > 0 && "some formatting",
    omitFiles && draft.files.length > 0 && "its files",
    from && !alias && "its From, which is not an address of this mailbox",
    addressesIn(headers, "Reply-To").length > 0 && "its Reply-To",
  ].filter((loss) => typeof loss === "string");
  const sent = conversation.thread.filter(({ isDraft }) => !isDraft);
  const answered = sent.find((each) =>
    idsIn(each.headers, "Message-ID").includes(envelope.inReplyTo ?? ""),
  );
  return {
    envelope: { ...envelope, threadId: sent.length > 0 ? draft.threadId : undefined },
    body: text,
    format,
    ownSubject: sent.length > 0 ? undefined : envelope.subject,
    thread: sent,
    alias,
    filesOf: omitFiles ? undefined : draft,
    discardId: losses.length === 0 ? draft.id : undefined,
    warnings: [
      ...losses.map((loss) => `This goes without ${loss}, so keep the draft.`),
      ...(answered && (await isOvertaken(conversation, answered)) ? [NEWER_MESSAGE_WARNING] : []),
    ],
  };
}

function envelopeOf(headers: Header[]): Envelope {
  const [to = [], cc = [], bcc = []] = ["To", "Cc", "Bcc"].map((field) =>
    recipientsIn(headers, field),
  );
  if (to.length === 0) throw unsendable("has no one in To");
  const subject = onOneLine(subjectIn(headers));
  const envelope = addressed(eachOnce({ to, cc, bcc }), subject);
  if (envelope.subject !== subject) throw unsendable("has a subject that is too long to send");
  const [first, ...later] = idsIn(headers, "References");
  return {
    ...envelope,
    inReplyTo: idsIn(headers, "In-Reply-To")[0],
    references: first ? [first, ...later.slice(1 - MAX_REFERENCES)] : [],
  };
}

function recipientsIn(headers: Header[], field: string): Address[] {
  const people = writableAddresses(headers, field);
  if (people) return people;
  throw unsendable(`has an address in ${field} that is malformed or not ASCII`);
}

function unsendable(fault: string): Failure {
  return new Failure(
    "unsupported",
    `The draft ${fault}. Mend that with update_draft, or send it from Gmail.`,
  );
}
