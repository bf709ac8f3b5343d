import { invalidInput } from "../../base/failure.ts";
import { type Address, hasUnfinishedAddress, parseAddresses } from "../parse/addresses.ts";
import { messageIdsIn, onOneLine, toBareAddress } from "../parse/header-syntax.ts";
import { type Header, headerValue, headerValues } from "../parse/headers.ts";
import type { MailPart } from "../parse/parts.ts";
import { automaticKind, couldBeReaction, isOwnForward, isReaction } from "./kind.ts";

/** The message being answered. */
export interface Parent {
  headers: Header[];
  /** Whether Gmail filed it as sent from this mailbox. Its From header proves nothing. */
  sentByOwner: boolean;
  /** The upstream gave only its people and its subject. */
  lacksHeaders?: boolean;
}

/** A message of the thread in which a reply is written. */
export interface ThreadMessage extends Parent {
  isDraft: boolean;
  /** In Trash or Spam. */
  isDiscarded: boolean;
}

export function addressesIn(headers: Header[], name: string): Address[] {
  return headerValues(headers, name).flatMap(parseAddresses);
}

/** A header's people as a message of ours can name them. Undefined if one of them would be lost. */
export function writableAddresses(headers: Header[], field: string): Address[] | undefined {
  const entries = addressesIn(headers, field).map(({ name, address }) => ({
    name: name && onOneLine(name),
    address: toBareAddress(address) ?? "",
  }));
  const isUnfinished = headerValues(headers, field).some(hasUnfinishedAddress);
  return !isUnfinished && entries.every(({ address }) => address) ? entries : undefined;
}

export function idsIn(headers: Header[], name: string): string[] {
  return messageIdsIn(headerValue(headers, name));
}

export function stateOf(labelIds: string[]): Omit<ThreadMessage, "headers"> {
  return {
    sentByOwner: labelIds.includes("SENT"),
    isDraft: labelIds.includes("DRAFT"),
    isDiscarded: labelIds.includes("TRASH") || labelIds.includes("SPAM"),
  };
}

/** Whether a thread holds a draft that was not thrown away. */
export function hasDraft(thread: ThreadMessage[]): boolean {
  return thread.some(({ isDraft, isDiscarded }) => isDraft && !isDiscarded);
}

/**
 * The newest message in which someone spoke to the conversation. Drafts never count; trash, robots,
 * reactions and the owner's forwards only where there is nothing else. Only a message's parts show
 * that it is a reaction, so `partsOf` is asked for those of a message that could be one.
 */
export async function chooseParent<Message extends ThreadMessage>(
  thread: Message[],
  partsOf?: (message: Message) => Promise<MailPart | undefined>,
): Promise<Message> {
  const real = thread.filter(({ isDraft }) => !isDraft);
  const kept = real.filter(({ isDiscarded }) => !isDiscarded);
  const [first, ...later] = kept.filter(isSpoken);
  for (const message of later.reverse()) {
    const parts = couldBeReaction(message.headers) ? await partsOf?.(message) : undefined;
    if (!parts || !isReaction(parts)) return message;
  }
  const parent =
    first ?? kept.findLast(({ headers }) => !automaticKind(headers)) ?? kept.at(-1) ?? real.at(-1);
  if (parent) return parent;
  throw invalidInput("That is a draft, which cannot be replied to. Edit it with update_draft.");
}

function isSpoken(message: Parent): boolean {
  return !automaticKind(message.headers) && !isOwnForward(message);
}

export const NEWER_MESSAGE_WARNING =
  "A newer message follows the one that this answers. Read it before this is sent.";
