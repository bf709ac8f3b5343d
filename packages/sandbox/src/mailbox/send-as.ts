import type { Owner } from "./raw.ts";

/** An address that mail may be sent from, as Gmail lists it. */
export type SendAs = {
  sendAsEmail: string;
  displayName?: string;
  /** HTML. The API never adds it to a message. */
  signature?: string;
  replyToAddress?: string;
  isPrimary?: boolean;
  isDefault?: boolean;
  treatAsAlias?: boolean;
  verificationStatus?: "accepted" | "pending";
};

const UNSET = { displayName: "", signature: "", replyToAddress: "" };

/** A mailbox's own address and its aliases. */
export class SendAsList {
  readonly all: SendAs[];
  readonly #primary: SendAs;

  constructor({ name, address, aliases }: Owner) {
    // The primary address has no verification status, and often no name.
    this.#primary = { sendAsEmail: address, ...UNSET, isPrimary: true, isDefault: true };
    this.all = [this.#primary];
    for (const alias of aliases) this.set(alias, { displayName: name });
  }

  /** Changes an entry. A new address becomes a verified alias. */
  set(address: string, changes: Omit<SendAs, "sendAsEmail" | "isPrimary"> = {}): SendAs {
    const entry = this.#find(address) ?? this.#addAlias(address);
    if (changes.isDefault) for (const other of this.all) other.isDefault = false;
    return Object.assign(entry, changes);
  }

  verifiedAliases(): string[] {
    return this.all
      .filter(({ verificationStatus }) => verificationStatus === "accepted")
      .map(({ sendAsEmail }) => sendAsEmail);
  }

  defaultAddress(): string {
    return (this.all.find(({ isDefault }) => isDefault) ?? this.#primary).sendAsEmail;
  }

  allows(address: string): boolean {
    const entry = this.#find(address);
    return entry === this.#primary || entry?.verificationStatus === "accepted";
  }

  #find(address: string): SendAs | undefined {
    return this.all.find(({ sendAsEmail }) => sendAsEmail.toLowerCase() === address.toLowerCase());
  }

  #addAlias(sendAsEmail: string): SendAs {
    const alias: SendAs = {
      sendAsEmail,
      ...UNSET,
      isDefault: false,
      treatAsAlias: true,
      verificationStatus: "accepted",
    };
    this.all.push(alias);
    return alias;
  }
}
