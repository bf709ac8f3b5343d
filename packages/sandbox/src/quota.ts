import { type Clock, DAY, MINUTE } from "./clock.ts";
import type { RecordedRequest } from "./net/record.ts";
import { refusals } from "./refusals.ts";
import type { Settings } from "./settings.ts";

/** The wait that Gmail names, although the limit itself can last for hours. */
const SENDING_RETRY_MS = 15 * MINUTE;

/** A mailbox's limits on units, on calls in flight and on mail sent. */
export class Quota {
  readonly #settings: Settings;
  readonly #clock: Clock;
  readonly #minute = new Spending(MINUTE);
  readonly #day = new Spending(DAY);
  #inFlight: RecordedRequest[] = [];

  constructor(settings: Settings, clock: Clock) {
    this.#settings = settings;
    this.#clock = clock;
  }

  /** Lets a call in and charges it, or refuses it free of charge. */
  charge(request: RecordedRequest, units: number): void {
    const { quotaPerDay, quotaPerMinute, maxConcurrent } = this.#settings;
    const now = this.#clock.now();
    // The front end counts units before Gmail sees the request.
    if (this.#day.totalAt(now) + units > quotaPerDay) throw refusals.dailyQuota();
    if (this.#minute.totalAt(now) + units > quotaPerMinute) throw refusals.minuteQuota();
    this.#inFlight = this.#inFlight.filter(({ endedAt }) => endedAt === undefined);
    if (this.#inFlight.length >= maxConcurrent) throw refusals.concurrency();
    this.#inFlight.push(request);
    this.#minute.add(now, units);
    this.#day.add(now, units);
    request.units = units;
  }

  /** Refuses one more send if the last 24 hours have had their share. */
  checkSending(sent: { internalDate: number }[]): void {
    const now = this.#clock.now();
    const recent = sent.filter(({ internalDate }) => internalDate > now - DAY);
    if (recent.length >= this.#settings.sendsPerDay) {
      throw refusals.sendingLimit(now + SENDING_RETRY_MS);
    }
  }
}

/** The units spent in a span of time that ends now. */
class Spending {
  readonly #span: number;
  readonly #charges = new Set<{ at: number; units: number }>();
  #total = 0;

  constructor(span: number) {
    this.#span = span;
  }

  add(at: number, units: number): void {
    this.#charges.add({ at, units });
    this.#total += units;
  }

  totalAt(now: number): number {
    for (const charge of this.#charges) {
      if (charge.at > now - this.#span) break;
      this.#charges.delete(charge);
      this.#total -= charge.units;
    }
    return this.#total;
  }
}
