import { Failure } from "../../base/failure.ts";
import { type Address, parseAddresses } from "../parse/addresses.ts";
import {
  MAX_RECIPIENTS,
  MAX_REFERENCES,
  messageIdsIn,
  onOneLine,
  toBareAddress,
} from "../parse/header-syntax.ts";
import { decodeHeader, type Header, headerValue, headerValues } from "../parse/headers.ts";
import { stripInvisible } from "../parse/invisible.ts";
import { withoutForwardPrefixes, withoutReplyPrefixes } from "./subject.ts";

/** The message being answered. */
export interface Parent {
  headers: Header[];
  /** Whether Gmail filed it as sent from this mailbox. Its From header proves nothing. */
  sentByOwner: boolean;
}

export interface Threading {
  inReplyTo?: string;
  references: string[];
}

export function addressesIn(headers: Header[], name: string): Address[] {
  return headerValues(headers, name).flatMap(parseAddresses);
}

export function subjectIn(headers: Header[]): string {
  return decodeHeader(headerValue(headers, "Subject") ?? "");
}

/** RFC 5322 §3.6.4. A long chain keeps its root and its newest ids. */
export function replyThreading(headers: Header[]): Threading {
  const idsIn = (name: string): string[] => messageIdsIn(headerValue(headers, name));
  const [inReplyTo] = idsIn("Message-ID");
  const ancestors =
    idsIn("References").length > 0 ? idsIn("References") : idsIn("In-Reply-To").slice(0, 1);
  const chain = [...new Set(ancestors)].filter((id) => id !== inReplyTo).concat(inReplyTo ?? []);
  return {
    inReplyTo,
    references: [...chain.slice(0, 1), ...chain.slice(1).slice(1 - MAX_REFERENCES)],
  };
}

export function replySubject(headers: Header[]): string {
  return prefixed("Re:", withoutReplyPrefixes, headers);
}

export function forwardSubject(headers: Header[]): string {
  return prefixed("Fwd:", withoutForwardPrefixes, headers);
}

function prefixed(
  prefix: string,
  withoutRepeats: (subject: string) => string,
  headers: Header[],
): string {
  // Gmail threads by subject, so it stays as it is unless it hides words from whoever approves it.
  const { text, hadHiddenText } = stripInvisible(subjectIn(headers));
  const subject = onOneLine(hadHiddenText ? text : subjectIn(headers));
  return `${prefix} ${withoutRepeats(subject)}`.trimEnd();
}

/** Whom a person's reply would go to. `ownAddresses` are the mailbox's address and its aliases. */
export function replyRecipients(
  { headers, sentByOwner }: Parent,
  ownAddresses: string[],
  replyAll: boolean,
): { to: Address[]; cc: Address[] } {
  const own = new Set(ownAddresses.map(mailboxKey));
  const othersIn = (name: string): Address[] =>
    addressesIn(headers, name).filter(({ address }) => !own.has(mailboxKey(address)));
  const candidates = sentByOwner ? ["To", "Cc"] : ["Reply-To", "From", "To"];
  // Only a note to oneself has no one else in it, and it is answered to oneself.
  const primary = candidates.map(othersIn).find(({ length }) => length > 0);
  const isNoteToSelf = !primary && (sentByOwner || addressesIn(headers, "From").length > 0);
  const hasSender =
    sentByOwner || ["From", "Reply-To"].some((name) => addressesIn(headers, name).length > 0);

  const seen = new Set<string>();
  const to = usable(
    isNoteToSelf ? addressesIn(headers, "To") : (primary ?? []),
    seen,
    GIVE_ADDRESS,
  );
  if (to.length === 0 || !hasSender) {
    throw new Failure("unsupported", `The message names no address to reply to. ${GIVE_ADDRESS}`);
  }
  const cc = replyAll ? usable([...othersIn("To"), ...othersIn("Cc")], seen, REPLY_TO_ONE) : [];
  if (seen.size > MAX_RECIPIENTS) {
    const message = `The reply would have over ${MAX_RECIPIENTS} recipients. ${REPLY_TO_ONE}`;
    throw new Failure("unsupported", message);
  }
  return { to, cc };
}

const GIVE_ADDRESS = "Ask the person whom to write to, and give the recipients yourself.";
const REPLY_TO_ONE = "Leave out replyAll, or give the recipients yourself.";

/** Each address once. One that cannot be written to is an error, never a silent omission. */
function usable(addresses: Address[], seen: Set<string>, nextStep: string): Address[] {
  return addresses.flatMap(({ name, address: given }) => {
    const address = toBareAddress(given);
    if (!address) {
      throw new Failure(
        "unsupported",
        `An address that this reply needs is malformed or not ASCII, so it is not usable. ${nextStep}`,
      );
    }
    if (seen.has(address.toLowerCase())) return [];
    seen.add(address.toLowerCase());
    return [{ name: name && onOneLine(name).slice(0, 200).toWellFormed(), address }];
  });
}

/** Gmail delivers `name+tag@` to `name@`, and at gmail.com it ignores dots too. */
function mailboxKey(address: string): string {
  const [local = "", domain = ""] = address.toLowerCase().split("@");
  const [name = ""] = local.split("+");
  const isConsumer = domain === "gmail.com" || domain === "googlemail.com";
  return isConsumer ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}
