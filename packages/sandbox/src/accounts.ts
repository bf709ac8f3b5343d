import type { Clock } from "./clock.ts";
import { Mailbox } from "./mailbox/mailbox.ts";
import { Quota } from "./quota.ts";
import type { Settings } from "./settings.ts";

type Account = { mailbox: Mailbox; quota: Quota };

/** Everyone who has a mailbox, by address. Each has a quota of their own. */
export class Accounts {
  readonly #all = new Map<string, Account>();
  readonly #settings: Settings;
  readonly #clock: Clock;

  constructor(settings: Settings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  add(mailbox: Mailbox): Account {
    const account = { mailbox, quota: new Quota(this.#settings, this.#clock) };
    this.#all.set(mailbox.address.toLowerCase(), account);
    return account;
  }

  has(address: string): boolean {
    return this.#all.has(address.toLowerCase());
  }

  /** A new address gets an empty mailbox. */
  of(address: string): Account {
    const known = this.#all.get(address.toLowerCase());
    return known ?? this.add(new Mailbox({ name: "", address, aliases: [] }, this.#clock));
  }
}
