const REPLY_PREFIXES = /^(re(\[\d+\])? ?: *)+/i;
const FORWARD_PREFIXES = /^(fwd? ?: *)+/i;

export function withoutReplyPrefixes(subject: string): string {
  return subject.replace(REPLY_PREFIXES, "");
}

export function withoutForwardPrefixes(subject: string): string {
  return subject.replace(FORWARD_PREFIXES, "");
}
