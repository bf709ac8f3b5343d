import { type Address, parseAddresses } from "../parse/addresses.ts";
import { isBareAddress, onOneLine } from "../parse/header-syntax.ts";
import { addressesIn, type Parent } from "./parent.ts";

/** An address that the mailbox can send as. */
export interface SendAs {
  address: string;
  name?: string;
  /** As HTML. */
  signature?: string;
  replyTo?: string;
  isDefault: boolean;
  /** The account's own address, which need not be the default one. */
  isPrimary: boolean;
}

/** Gmail delivers `name+tag@` to `name@`, and at gmail.com it ignores dots too. */
export function mailboxKey(address: string): string {
  const [local = "", domain = ""] = address.toLowerCase().split("@");
  const [name = ""] = local.split("+");
  const isConsumer = domain === "gmail.com" || domain === "googlemail.com";
  return isConsumer ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}

/** A test of whether a person has one of these mailboxes. */
export function isOneOf(mailboxes: Address[]): (person: Address) => boolean {
  const own = new Set(mailboxes.map(({ address }) => mailboxKey(address)));
  return ({ address }) => own.has(mailboxKey(address));
}

/** A web form writes to its owner in the owner's name, and puts the visitor in Reply-To. */
export function isFormMail(headers: Parent["headers"], sendAs: SendAs[]): boolean {
  const configured = sendAs
    .flatMap(({ replyTo }) => parseAddresses(replyTo))
    .map(({ address }) => mailboxKey(address));
  return (
    addressesIn(headers, "To").some(isOneOf(sendAs)) &&
    addressesIn(headers, "Reply-To").some(
      ({ address }) => !configured.includes(mailboxKey(address)),
    )
  );
}

export function defaultSendAs(sendAs: SendAs[]): SendAs | undefined {
  return sendAs.find(({ isDefault }) => isDefault) ?? sendAs.find(({ isPrimary }) => isPrimary);
}

export function findSendAs(sendAs: SendAs[], address: string): SendAs | undefined {
  return sendAs.find((each) => each.address.toLowerCase() === address.toLowerCase());
}

/** The From and Reply-To that Gmail writes for an address. One without a name takes the account's. */
export function senderHeaders(
  alias: SendAs,
  sendAs: SendAs[],
): { from: Address; replyTo: Address[] } {
  const name = alias.name || sendAs.find(({ isPrimary }) => isPrimary)?.name;
  return {
    from: { name: name && onOneLine(name), address: alias.address },
    replyTo: parseAddresses(alias.replyTo)
      .filter(({ address }) => isBareAddress(address))
      .map(({ address }) => ({ address })),
  };
}

/** The address by which the people of a conversation know the owner. */
export function aliasFor(parent: Parent, thread: Parent[], sendAs: SendAs[]): SendAs | undefined {
  const ownIn = ({ headers }: Parent, field: string): SendAs[] =>
    addressesIn(headers, field).flatMap(
      ({ address }) =>
        findSendAs(sendAs, address) ??
        sendAs.find((each) => mailboxKey(each.address) === mailboxKey(address)) ??
        [],
    );
  const lastUsed = thread.flatMap((each) => (each.sentByOwner ? ownIn(each, "From") : [])).at(-1);
  const addressed =
    ["To", "Cc"].map((field) => ownIn(parent, field)).find(({ length }) => length > 0) ?? [];
  // Mail to a list, or in Bcc, names the owner only in the trace of its delivery.
  const delivered = ["Bcc", "X-Original-To", "Delivered-To"].flatMap((field) =>
    ownIn(parent, field),
  );
  return (
    (parent.sentByOwner && !isFormMail(parent.headers, sendAs)
      ? ownIn(parent, "From")[0]
      : undefined) ??
    addressed.find((each) => each === lastUsed) ??
    addressed.find(({ isDefault }) => isDefault) ??
    addressed[0] ??
    lastUsed ??
    delivered.find(({ isPrimary }) => !isPrimary) ??
    defaultSendAs(sendAs)
  );
}
