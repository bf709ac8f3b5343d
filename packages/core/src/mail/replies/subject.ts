const REPLY_PREFIXES = /^(re(\[\d+\])? ?: *)+/i;
const FORWARD_PREFIXES = /^(fwd? ?: *)+/i;
// What mail programs write in other languages, too.
const REPLY_WORDS = "re|aw|sv|vs|antw|odp|res|rif|r|ynt|отв|ответ|回复|答复|回覆|返信|회신";
const FORWARD_WORDS = "fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|пересл|转发|轉寄|転送|전달";
const FORWARD_SUBJECT = new RegExp(String.raw`^\s*(${FORWARD_WORDS})\s?[:：]`, "i");
const ANY_PREFIXES = new RegExp(
  String.raw`^((${REPLY_WORDS}|${FORWARD_WORDS})(\[\d+\])? ?[:：] *)+`,
  "i",
);

export function withoutReplyPrefixes(subject: string): string {
  return subject.replace(REPLY_PREFIXES, "");
}

/** Gmail keeps a message in a thread only while it has the thread's subject. */
export function isSameSubject(one: string, other: string): boolean {
  const bare = (subject: string): string =>
    withoutReplyPrefixes(subject.replace(/\s+/g, " ").trim());
  return bare(one) === bare(other);
}

export const NEW_CONVERSATION_WARNING = "With its new subject, this starts a new conversation.";

export function withoutForwardPrefixes(subject: string): string {
  return subject.replace(FORWARD_PREFIXES, "");
}

export function isForwardSubject(subject: string): boolean {
  return FORWARD_SUBJECT.test(subject);
}

/** For comparing two subjects. The send journal stores a hash of this, so add words with care. */
export function withoutAnyPrefixes(subject: string): string {
  return subject.replace(ANY_PREFIXES, "");
}

// For telling the two apart in received mail. Nothing stores these, so they know more languages.
export const RECEIVED_REPLY_WORDS =
  "re|aw|sv|antw|odp|res|r|rif|ynt|vá|отв|ответ|απ|回复|回覆|答复|返信|답장|회신";
export const RECEIVED_FORWARD_WORDS =
  "fwd?|wg|tr|rv|enc|i|vs|vb|vl|pd|doorst|videresend|redir\\.|[iİ]lt|továbbítás|пересл|πρθ|转发|轉寄|転送|전달";
