import type { Content } from "./message.ts";

const REPLY_PREFIXES = /^(?:\s*\p{L}{1,4}\s*:)+/u;

/** The Message-IDs that a message answers, the nearest first. */
export function citedIds({ parsed }: Content): string[] {
  const citations = [parsed.references, parsed.inReplyTo].flat().join(" ");
  return (citations.match(/<[^<>]+>/g) ?? []).reverse();
}

/**
 * Google's rule for adding to a thread: besides the thread's id, a message needs reply headers
 * that point into the thread, and its subject. A parent with no usable id cannot be pointed at.
 */
export function continuesThread(message: Content, thread: Content[]): boolean {
  const cited = new Set(citedIds(message));
  const isCited = ({ parsed: { messageId = "" } }: Content): boolean =>
    cited.has(messageId) || !/^<[^<>@\s]+@[^<>@\s]+>$/.test(messageId);
  const topic = topicOf(message);
  return thread.some(isCited) && thread.some((other) => topicOf(other) === topic);
}

function topicOf({ parsed }: Content): string {
  return (parsed.subject ?? "").replace(REPLY_PREFIXES, "").replace(/\s/g, "").toLowerCase();
}
