import type { Message } from "../model.ts";

export interface Sender {
  /** In lower case. */
  address: string;
  count: number;
  /** Those of its messages that were read, newest first. */
  messages: Message[];
  newest: Message;
}

/** What a search for one sender found. */
interface Claim {
  address: string;
  ids: Set<string>;
}

export function addressOf(message: Message | undefined): string | undefined {
  return message?.sender?.address.toLowerCase() || undefined;
}

/** Who sent each of some messages, as far as reading a few and searching for their senders has shown. */
export class Tally {
  /** Newest first. */
  readonly ids: string[];
  /** Undefined for a message that was deleted before it could be read. */
  readonly #read = new Map<string, Message | undefined>();
  /** Undefined for a message that the searches for two senders both found, until it is read. */
  readonly #claims = new Map<string, Claim | undefined>();

  constructor(ids: string[]) {
    this.ids = ids;
  }

  noteRead(asked: string[], found: Message[]): void {
    for (const id of asked) this.#read.set(id, undefined);
    for (const message of found) this.#read.set(message.id, message);
  }

  /** Where one sender's search finds all that another's does and more, the narrower is believed. */
  noteSearch(address: string, found: string[]): void {
    const claim = { address, ids: new Set(found) };
    const winners = new Map<Claim, Claim | undefined>();
    for (const id of found) {
      const rival = this.#claims.get(id);
      if (rival && !winners.has(rival)) winners.set(rival, narrowerOf(rival, claim));
      if (rival) this.#claims.set(id, winners.get(rival));
      else if (!this.#claims.has(id)) this.#claims.set(id, claim);
    }
  }

  /** The messages of which nothing is known yet. */
  open(): string[] {
    return this.ids.filter((id) => !this.#read.has(id) && !this.#claims.get(id));
  }

  /** The messages that are counted for a sender on a search's word alone. */
  presumedFrom(address: string): string[] {
    return this.ids.filter((id) => !this.#read.has(id) && this.#senderOf(id) === address);
  }

  /** Largest first. */
  senders(): Sender[] {
    const senders = new Map<string | undefined, Sender>();
    for (const message of this.ids.flatMap((id) => this.#read.get(id) ?? [])) {
      const address = addressOf(message);
      if (!address) continue;
      const sender = senders.get(address) ?? { address, count: 0, messages: [], newest: message };
      sender.messages.push(message);
      senders.set(address, sender);
    }
    for (const id of this.ids) {
      const sender = senders.get(this.#senderOf(id));
      if (sender) sender.count += 1;
    }
    return [...senders.values()].sort((a, b) => b.count - a.count);
  }

  #senderOf(id: string): string | undefined {
    return this.#read.has(id) ? addressOf(this.#read.get(id)) : this.#claims.get(id)?.address;
  }
}

function narrowerOf(one: Claim, other: Claim): Claim | undefined {
  if (one.address === other.address) return one;
  const [small, large] = one.ids.size < other.ids.size ? [one, other] : [other, one];
  const isWithin =
    small.ids.size < large.ids.size && [...small.ids].every((id) => large.ids.has(id));
  return isWithin ? small : undefined;
}
