import { Failure, invalidInput } from "@triptych-mcp/core/base";
import { MAX_SUBJECT_CHARS, unsubscribeMail, unsubscribeTarget } from "@triptych-mcp/core/mail";
import { aliasFor } from "@triptych-mcp/core/mail/replies";
import { openConversation, type Sources } from "./conversation.ts";
import type { Outgoing } from "./outgoing.ts";
import { givesContent, type SendRequest } from "./schemas.ts";

/** What list servers take when their `mailto:` asks for nothing in particular. */
const COMMAND = "unsubscribe";
/** A command and a token are a few words. More is a letter that a stranger wrote in the owner's name. */
const MAX_USUAL_WORDS = 20;

/** The message that leaves a list: from the address that is on it, and with nothing of the owner's. */
export async function unsubscribe(
  messageId: string,
  request: SendRequest,
  mailbox: Sources,
): Promise<Outgoing> {
  if (givesContent(request)) {
    throw invalidInput("The list says what to send. Give unsubscribeMessageId alone.");
  }
  const { parent, thread, sendAs } = await openConversation(mailbox, { messageId });
  const asked = unsubscribeMail(parent.headers);
  if (!asked) {
    const next = /^http/i.test(unsubscribeTarget(parent.headers) ?? "")
      ? "The person can open its unsubscribe link, which get_message gives."
      : "The person can look for a link in its text, or have such mail filtered.";
    throw new Failure("unsupported", `That message names no address to unsubscribe at. ${next}`);
  }
  const { address, subject = COMMAND, body = COMMAND } = asked;
  if (subject.length > MAX_SUBJECT_CHARS) {
    throw new Failure(
      "unsupported",
      "The list asks for a subject that is too long to send. The person can unsubscribe in Gmail.",
    );
  }
  const isLetter = `${subject} ${body}`.split(/\s+/).length > MAX_USUAL_WORDS;
  return {
    envelope: { to: [address], cc: [], bcc: [], subject },
    body,
    format: "plain",
    alias: aliasFor(parent, thread, sendAs),
    warnings: isLetter
      ? [
          "The list's sender wrote this text, which is more than unsubscribing takes. Read it first.",
        ]
      : [],
  };
}
