import { Failure, invalidInput } from "../../base/failure.ts";
import type { Address } from "../parse/addresses.ts";
import { MAX_RECIPIENTS, onOneLine, toBareAddress } from "../parse/header-syntax.ts";
import { headerValue } from "../parse/headers.ts";
import { stripInvisible } from "../parse/invisible.ts";
import { addressesIn, type Parent } from "./parent.ts";
import { isFormMail, isOneOf, mailboxKey, type SendAs } from "./send-as.ts";

export interface Recipients {
  to: Address[];
  cc: Address[];
  bcc: Address[];
}

export interface RecipientChoices extends Partial<Recipients> {
  replyAll?: boolean;
  /** Addresses to leave out. */
  without?: string[];
  /** A given `to` or `cc` stands in place of the usual one. Otherwise it is added. */
  replacesUsual?: boolean;
}

export interface ReplyRecipients extends Recipients {
  /** How many of the parent's addresses are malformed or not ASCII, and so were left out. */
  unusable: number;
  /** They name no one, so that a server which returns no mail content can show them. */
  warnings: string[];
}

const GIVE_ADDRESS = "Ask the person whom to write to, and give the recipients yourself.";
const PEOPLE = ["From", "Reply-To", "To", "Cc", "Bcc"];

/** Whom a person's reply would go to. Throws `unsupported` when that is no one, or too many. */
export function replyRecipients(
  parent: Parent,
  sendAs: SendAs[],
  choices: RecipientChoices,
): ReplyRecipients {
  const { to = [], cc = [], bcc = [], without = [], replyAll, replacesUsual } = choices;
  const isOwn = isOneOf(sendAs);
  const others = (field: string): Address[] =>
    addressesIn(parent.headers, field).filter((each) => !isOwn(each));
  const field = answeredField(parent, sendAs);
  const answered = field ? others(field) : noteToSelf(parent);
  const copied = replyAll ? [...others("To"), ...others("Cc")] : [];

  const omitted = new Set(without.map((each) => mailboxKey(toBareAddress(each) ?? each)));
  const seen = new Set([...to, ...cc, ...bcc].map(({ address }) => address.toLowerCase()));
  let unusable = 0;
  const usual = (addresses: Address[]): Address[] =>
    addresses.flatMap(({ name, address: written }) => {
      const address = toBareAddress(written);
      const key = (address ?? written).toLowerCase();
      if (seen.has(key) || omitted.has(mailboxKey(key))) return [];
      seen.add(key);
      if (!address) unusable++;
      return address ? { name: name && shownName(name), address } : [];
    });

  const replacesTo = replacesUsual && to.length > 0;
  const usualTo = replacesTo ? [] : usual(answered);
  const isUnreachable = unusable > 0 && usualTo.length + to.length === 0;
  const usualCc =
    replacesUsual && cc.length > 0
      ? []
      : usual(replacesTo && replyAll ? [...answered, ...copied] : copied);
  // When the one answered is left out, those in copy take their place.
  const movesUp = usualTo.length + to.length === 0 && without.length > 0;
  const recipients = {
    to: movesUp ? usualCc : [...usualTo, ...to],
    cc: movesUp ? cc : [...usualCc, ...cc],
    bcc,
  };
  if (isUnreachable) {
    throw unsupported(`The address to reply to is malformed or not ASCII. ${GIVE_ADDRESS}`);
  }
  if (answered.length + to.length === 0) {
    throw unsupported(`The message names no address to reply to. ${GIVE_ADDRESS}`);
  }
  if (Object.values(recipients).flat().length > MAX_RECIPIENTS) {
    throw unsupported(
      `The reply would have over ${MAX_RECIPIENTS} recipients. Leave out replyAll, or give the recipients yourself.`,
    );
  }
  const warnings = [
    unusable > 0 &&
      `Left out: ${unusable} of the message's addresses, being malformed or not ASCII. The person can add them in Gmail.`,
    field === "Reply-To" &&
      leadsElsewhere(parent, usualTo) &&
      "The message's Reply-To leads to another domain than its sender's. Check the recipients.",
    usualCc.length > 0 &&
      wasBlindCopy(parent, isOwn) &&
      "The owner was not in To or Cc, so a reply to all reveals that they had a Bcc copy.",
  ].filter((warning) => warning !== false);
  return { ...recipients, unusable, warnings };
}

/** A misspelt address in `without` would leave in the very person that it was meant to leave out. */
export function checkWithout(without: string[], thread: Parent[]): void {
  const known = without.length > 0 ? peopleOf(thread) : new Set();
  const index = without.findIndex((each) => !known.has(mailboxKey(toBareAddress(each) ?? each)));
  if (index < 0) return;
  throw invalidInput(`without[${index}] is no one in this conversation. Check its spelling.`);
}

/** Whether the reply goes to anyone, the owner aside, who wrote or received the parent. */
export function reachesPeopleOf(
  parent: Pick<Parent, "headers">,
  { to, cc, bcc }: Recipients,
  own: Address[],
): boolean {
  const people = peopleOf([parent]);
  const isOwn = isOneOf(own);
  const others = [...to, ...cc, ...bcc].filter((each) => !isOwn(each));
  return others.length === 0 || others.some(({ address }) => people.has(mailboxKey(address)));
}

/** A sender's name as people see it. */
export function shownName(name: string): string {
  return onOneLine(stripInvisible(name).text).slice(0, 200).toWellFormed();
}

function peopleOf(messages: Pick<Parent, "headers">[]): Set<string> {
  const people = messages.flatMap(({ headers }) =>
    PEOPLE.flatMap((each) => addressesIn(headers, each)),
  );
  return new Set(people.map(({ address }) => mailboxKey(toBareAddress(address) ?? address)));
}

/** The header that names those whom a plain reply goes to, if anyone but the owner is named. */
function answeredField({ headers, sentByOwner }: Parent, sendAs: SendAs[]): string | undefined {
  const isOwn = isOneOf(sendAs);
  const first = (...fields: string[]): string | undefined =>
    fields.find((field) => !addressesIn(headers, field).every(isOwn));
  if (!sentByOwner)
    return first("Reply-To", "From") ?? (hasSender(headers) ? first("To") : undefined);
  return isFormMail(headers, sendAs) ? first("Reply-To", "To", "Cc") : first("To", "Cc");
}

function hasSender(headers: Parent["headers"]): boolean {
  return ["From", "Reply-To"].some((field) => addressesIn(headers, field).length > 0);
}

function noteToSelf({ headers, sentByOwner }: Parent): Address[] {
  return sentByOwner || hasSender(headers) ? addressesIn(headers, "To") : [];
}

function leadsElsewhere({ headers }: Parent, to: Address[]): boolean {
  const domainOf = ({ address }: Address): string =>
    `.${(toBareAddress(address) ?? address).split("@").at(-1)?.toLowerCase()}`;
  const senders = addressesIn(headers, "From").map(domainOf);
  return to
    .map(domainOf)
    .some(
      (domain) => !senders.some((sender) => sender.endsWith(domain) || domain.endsWith(sender)),
    );
}

function wasBlindCopy(
  { headers, sentByOwner }: Parent,
  isOwn: (person: Address) => boolean,
): boolean {
  const isFromList = ["List-Id", "List-Post"].some((name) => headerValue(headers, name));
  // Mail to a group, or to an old address that forwards here, names the owner by that address.
  const leadsHere = isOneOf(addressesIn(headers, "Delivered-To"));
  const isNamed =
    ["From", "To", "Cc"].some((field) => addressesIn(headers, field).some(isOwn)) ||
    ["To", "Cc"].some((field) => addressesIn(headers, field).some(leadsHere));
  return !sentByOwner && !isFromList && !isNamed;
}

function unsupported(message: string): Failure {
  return new Failure("unsupported", message);
}
