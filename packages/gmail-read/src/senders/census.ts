import { type Call, Failure, orFailure } from "@triptych-mcp/core/base";
import { MESSAGES_GET, MESSAGES_LIST } from "@triptych-mcp/core/google/rest";
import type { Mailbox } from "../mailbox.ts";
import type { Message } from "../model.ts";
import { fromTerms } from "./from-terms.ts";
import { addressOf, type Sender, type Tally } from "./tally.ts";

export const MOST_MESSAGES = 10_000;

/** In quota units. The rest of 3,000 is for requests that have to be tried again. */
const BUDGET = { inAll: 2900, forCounting: 2400, onceRanked: 1200 };

const IDS_PER_PAGE = 500;

const WIDEST_ROUND = 10;
const MOST_CHECKED = 10;
/** Its multiples spread evenly, and keep step with no pattern in which mail arrives. */
const GOLDEN_RATIO = 0.618_033_988_75;

export type CensusMailbox = Pick<Mailbox, "findMessageIds" | "peekMessages">;

interface Task {
  mailbox: CensusMailbox;
  call: Call;
  /** Empty or in brackets, so that a term can follow it. */
  query: string;
  tally: Tally;
  top: number;
}

/**
 * Fills a tally without reading every message, which would take a minute's quota for each 300. It
 * reads one that is still open and searches for the rest of that sender's, again and again. A large
 * sender is likely to be met early, and costs no more than a small one.
 */
export class Census {
  /** Gmail did not take some exact search, so a looser one was believed. */
  isLoose = false;
  readonly #task: Task;
  readonly #searched = new Set<string>();
  readonly #checked = new Set<string>();
  /** The most that one read and the searches for its sender can cost. */
  readonly #stepUnits: number;
  #picks = 0;

  constructor(task: Task) {
    this.#task = task;
    const pages = Math.floor(task.tally.ids.length / IDS_PER_PAGE) + 1;
    this.#stepUnits = MESSAGES_GET.units + 2 * pages * MESSAGES_LIST.units;
  }

  async take(): Promise<void> {
    do await this.#count();
    while (await this.#checkLargest());
  }

  async #count(): Promise<void> {
    const { tally, top, call } = this.#task;
    let open = tally.open();
    let width = 1;
    while (open.length > 0) {
      const isRanked = open.length < (tally.senders()[top - 1]?.count ?? 0);
      const steps = this.#stepsWithin(isRanked ? BUDGET.onceRanked : BUDGET.forCounting);
      if (steps < 1) return;
      const picked = this.#pick(open, Math.min(width, steps));
      await this.#learnFrom(picked);
      const before = open.length;
      open = tally.open();
      call.progress(tally.ids.length - open.length, tally.ids.length);
      // Two picks of one sender waste a read, so a round is wide only once senders are small.
      const share = (before - open.length) / picked.length / before;
      const unlikelyToMeet = share > 0 ? Math.floor(Math.sqrt(0.3 / share)) : 1;
      width = Math.max(1, Math.min(unlikelyToMeet, width * 2, WIDEST_ROUND));
    }
  }

  /** Reads a little of what the searches gave the largest senders. False if there is no more to do. */
  async #checkLargest(): Promise<boolean> {
    const { tally, top } = this.#task;
    // A check is a search and two reads, either of which may bring up a new sender.
    const affordable = Math.max(0, Math.floor(this.#stepsWithin(BUDGET.inAll) / 3));
    const senders = tally
      .senders()
      .slice(0, Math.min(top, MOST_CHECKED))
      .filter(({ address }) => !this.#checked.has(address))
      .slice(0, affordable);
    const samples = await Promise.all(senders.map((sender) => this.#sampleOf(sender)));
    const messages = await this.#learnFrom(samples.flat());
    for (const [index, { address }] of senders.entries()) {
      const sampled = messages.filter(({ id }) => samples[index]?.includes(id));
      if (sampled.every((message) => addressOf(message) === address)) this.#checked.add(address);
    }
    return senders.length > 0;
  }

  /** The newest message, whose way to unsubscribe is likeliest to work, and one under another name. */
  async #sampleOf({ address, newest }: Sender): Promise<string[]> {
    const presumed = this.#task.tally.presumedFrom(address);
    const renamed = newest.sender && fromTerms(newest.sender)?.renamed;
    const found = new Set(renamed && presumed.length > 1 ? await this.#find(renamed) : []);
    return [...new Set([presumed[0] ?? [], presumed.findLast((id) => found.has(id)) ?? []].flat())];
  }

  async #learnFrom(ids: string[]): Promise<Message[]> {
    const { mailbox, tally } = this.#task;
    const messages = await mailbox.peekMessages(ids);
    tally.noteRead(ids, messages);
    await Promise.all(messages.map((message) => this.#searchSenderOf(message)));
    return messages;
  }

  async #searchSenderOf(message: Message): Promise<void> {
    const address = addressOf(message);
    const terms = message.sender && fromTerms(message.sender);
    if (!address || !terms || this.#searched.has(terms.exact)) return;
    this.#searched.add(terms.exact);
    const exact = await this.#find(terms.exact);
    // Google does not document how from: matches, so a search must at least find its own example.
    const isSound = exact.includes(message.id);
    this.isLoose ||= !isSound;
    this.#task.tally.noteSearch(address, isSound ? exact : await this.#find(terms.loose));
  }

  /** A search that Gmail refuses, as it may a very long one, finds nothing. */
  async #find(terms: string): Promise<string[]> {
    const { mailbox, query } = this.#task;
    const ids = await orFailure(mailbox.findMessageIds(`${query} ${terms}`.trim(), MOST_MESSAGES));
    if (!(ids instanceof Failure)) return ids;
    if (ids.category === "rejected") return [];
    throw ids;
  }

  #pick(open: string[], count: number): string[] {
    const picked = Array.from({ length: count }, () => {
      const place = (this.#picks++ * GOLDEN_RATIO) % 1;
      return open[Math.floor(place * open.length)] ?? [];
    });
    return [...new Set(picked.flat())];
  }

  #stepsWithin(units: number): number {
    return Math.floor((units - this.#task.call.usage.quotaUnits) / this.#stepUnits);
  }
}
