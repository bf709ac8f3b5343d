import { GoogleError } from "./net/google-error.ts";
import type { RecordedRequest } from "./net/record.ts";
import type { Settings } from "./settings.ts";

const MINUTE = 60_000;

/** A mailbox's limits on calls in flight and on units in any one minute. */
export class Quota {
  readonly #settings: Settings;
  #inFlight: RecordedRequest[] = [];
  #charges = new Set<{ at: number; units: number }>();
  #spent = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** Lets a call in and charges it, or refuses it free of charge. */
  charge(request: RecordedRequest, units: number): void {
    this.#inFlight = this.#inFlight.filter(({ endedAt }) => endedAt === undefined);
    if (this.#inFlight.length >= this.#settings.maxConcurrent) {
      throw new GoogleError(429, "Too many concurrent requests for user");
    }
    this.#forgetBefore(Date.now() - MINUTE);
    if (this.#spent + units > this.#settings.quotaPerMinute) {
      const message = "Quota exceeded for quota metric 'Units' and limit 'per minute per user'.";
      throw new GoogleError(403, message, "rateLimitExceeded");
    }
    this.#inFlight.push(request);
    this.#charges.add({ at: Date.now(), units });
    this.#spent += units;
    request.units = units;
  }

  #forgetBefore(time: number): void {
    for (const charge of this.#charges) {
      if (charge.at > time) return;
      this.#charges.delete(charge);
      this.#spent -= charge.units;
    }
  }
}
