const REPLY_PREFIXES = /^(re(\[\d+\])? ?: *)+/i;
const FORWARD_PREFIXES = /^(fwd? ?: *)+/i;
/** What mail programs write in other languages, too. */
const FORWARD_SUBJECT =
  /^\s*(fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|пересл|转发|轉寄|転送|전달) ?[:：]/i;

export function withoutReplyPrefixes(subject: string): string {
  return subject.replace(REPLY_PREFIXES, "");
}

export function withoutForwardPrefixes(subject: string): string {
  return subject.replace(FORWARD_PREFIXES, "");
}

export function isForwardSubject(subject: string): boolean {
  return FORWARD_SUBJECT.test(subject);
}
