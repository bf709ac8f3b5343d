import type { RecordedRequest } from "./record.ts";

/** A failure of the connection itself. On a part of a batch it hits the whole batch. */
export type Breakage =
  | "reset"
  /** Before the body is read whole, so never applied. */
  | "reset-mid-request"
  | "reset-mid-reply"
  | "hang"
  /** 200, then data as fast as the client takes it, until it leaves. */
  | "endless"
  /** 200, then a byte now and then, without end. */
  | "drip";

export type ErrorReply = {
  status: number;
  reason?: string;
  /** Google's error text. */
  message?: string;
  details?: object[];
  headers?: Record<string, string>;
  /** Sent as it is, in place of Google's error shape. */
  body?: string;
};

/**
 * Stops reading a request after its first bytes, and never answers. With `applied` it reads on once
 * `onHit` has settled, and serves the request if all of it comes.
 */
type Stall = "stall-mid-request";

export type Fault = {
  /** A request's name or a test. Only the name `connect` matches the proxy's CONNECT. */
  on: string | ((request: RecordedRequest) => boolean);
  /** 1 by default; may be `Infinity`. */
  times?: number;
  /** How many matching requests to let through first. */
  skip?: number;
  /** Do the work first, then fail. */
  applied?: boolean;
  /** Awaited just before the faulty reply. */
  onHit?: (request: RecordedRequest) => void | Promise<void>;
  /** After `delayMs` the answer is the normal one. `garbage` is a 200 that is not JSON. */
  reply: ErrorReply | { delayMs: number } | "garbage" | Breakage | Stall;
};

export function strikesMidRequest({ reply }: Fault): boolean {
  return reply === "reset-mid-request" || reply === "stall-mid-request";
}

type Armed = { fault: Fault; skip: number; times: number; seen: WeakSet<RecordedRequest> };

/** The faults that wait for a request. The earliest injected goes first. */
export class Faults {
  #armed: Armed[] = [];

  inject(fault: Fault): void {
    const { skip = 0, times = 1 } = fault;
    if (times > 0) this.#armed.push({ fault, skip, times, seen: new WeakSet() });
  }

  clear(): void {
    this.#armed = [];
  }

  take(request: RecordedRequest): Fault | undefined {
    return this.#armed.find((armed) => this.#fires(armed, request))?.fault;
  }

  /** The fault that must strike before the body is read, if one is next in line. */
  takeBeforeBody(request: RecordedRequest): Fault | undefined {
    for (const armed of this.#armed) {
      if (strikesMidRequest(armed.fault)) {
        if (this.#fires(armed, request)) return armed.fault;
      } else if (armed.fault.on === request.name && armed.skip === 0) {
        break;
      }
    }
    return undefined;
  }

  #fires(armed: Armed, request: RecordedRequest): boolean {
    const { on } = armed.fault;
    const matches =
      typeof on === "string" ? on === request.name : request.name !== "connect" && on(request);
    if (!matches || armed.seen.has(request)) return false;
    armed.seen.add(request);
    if (armed.skip > 0) {
      armed.skip--;
      return false;
    }
    if (--armed.times === 0) this.#armed = this.#armed.filter((other) => other !== armed);
    return true;
  }
}
